"""The questions, in Japanese. A hidden one holds its side's secrets; any other, only what is public."""

from gm_bot.engines.abilities.declaring import Use
from gm_bot.engines.abilities.showing import word_usable
from gm_bot.engines.cycle import options
from gm_bot.engines.cycle.arena import Arena
from gm_bot.engines.cycle.commands import Choice, MasterOrder, Orders, Raid, ServantOrder, Stand
from gm_bot.engines.cycle.rules import TURNS, Deed, Move
from gm_bot.engines.cycle.wording import word_pools
from gm_bot.engines.protocol import Ask, Block, PromptText


def posture(arena: Arena, side: str) -> Ask:
    base = arena.factions[side].base
    text = PromptText(
        "■行動の申告",
        "いる場所と、当てはまれば「霊体化」「別行動」「警戒」「結界」を書いてください"
        f"　例）{arena.rules.places[0]} 霊体化 警戒",
        [
            _places(arena),
            f"場所を書かなければ、{f'拠点の{base}にいます' if base else 'どの場所にもいません'}。"
            "何もなければ「パス」をどうぞ",
        ],
        silence="時間切れならパス",
    )
    return _secret(arena, side, "posture", text, Stand())


def attack(arena: Arena, side: str) -> Ask:
    held = [
        f"{arena.title(foe)}の{record}"
        for foe in arena.foes(side)
        for record in options.records(arena, side, foe)
    ]
    details = [_places(arena) + "。そこにいる全陣営を巻き込み、誰もいなければ空振りです"]
    details += [f"{'・'.join(held)}を使って仕掛けることもできます。使うと失われます"] * bool(held)
    text = PromptText(
        "■行動の申告（続き）",
        "仕掛ける先を書いてください。奇襲するなら「奇襲」と添えます"
        f"　例）{[*held, *arena.rules.places][0]} 奇襲",
        details,
        silence="時間切れかパスなら、仕掛けません",
    )
    return _secret(arena, side, "attack", text, Raid())


def summon(arena: Arena, side: str, ambushed: bool) -> Ask:
    gain = (
        "奇襲を受けたため後攻のままですが、１ターン目から戦えます"
        if ambushed
        else "行動順は敏捷で決まり、１ターン目から戦えます"
    )
    cost, held = arena.rules.house.summon_cost, arena.command_seals[side]
    text = PromptText(
        "■戦闘前の確認",
        f"サーヴァントがそばにいません。令呪{cost}画で呼び寄せるなら「令呪」、呼ばないなら「パス」と書いてください",
        [
            f"呼び寄せれば、{gain}（令呪は残り{held}画）",
            "呼ばなければ後攻になり、マスターが行動を使って呼ぶまで一人で戦います",
        ],
        silence="時間切れならパス",
    )
    return _secret(arena, side, "summon", text, Choice("summon", False))


def default_master(arena: Arena, side: str) -> MasterOrder:
    return MasterOrder(Deed.DEFEND if arena.factions[side].present else Deed.CALL, 1)


def orders(arena: Arena, side: str) -> Ask:
    faction, foes, master = arena.factions[side], arena.foes(side), default_master(arena, side)
    aim = f" 標的：{arena.title(foes[0])}" if len(foes) > 1 else ""
    details = [] if faction.present else ["※サーヴァントがいません。呼ぶと、その次のターンから行動できます"]
    details += [_moves(arena, side), _deeds(arena, side)]
    if skills := _usable(arena, side, None):
        details.append(
            f"スキルは {skills}。別の行に書くとサイクル全体に、行動の横のかっこに書くとそのターンに使います"
        )
    if aim:
        names = "・".join(map(arena.title, foes))
        details.append(
            f"標的は{names}から選び、行動ごとに変えることもできます　例）1:B→{arena.title(foes[-1])}"
        )
    if arena.now.round == 1:
        details.append(
            "サイクル後の撤退と見逃しも、先に答えておけます　例）現界値10以下なら撤退／撤退しない／見逃さない"
        )
    if arena.setup.sides[side].played_by != "thread" or arena.now.round == 1:
        details.append(
            word_pools(arena.pools(side)) + "".join(f"・{note}" for note in _holdings(arena, side))
        )
    text = PromptText(
        f"■第{arena.now.round}サイクル　行動の宣言",
        "サーヴァントの３ターン分と、マスターの行動１つをどうぞ"
        f"　例）BAQ マスター：2ターン目 {Deed.STRIKE if faction.present else '呼ぶ'}{aim}",
        details,
        silence=f"時間切れなら防御行動３回で、マスターは{master.deed}",
    )
    default = Orders((ServantOrder(Move.DEFEND),) * len(TURNS), master)
    return Ask(side, "orders", text, hidden=True, seconds=arena.rules.seconds.orders, default=default)


def retreat(arena: Arena, side: str) -> Ask:
    text = PromptText(
        f"■第{arena.now.round}サイクル　撤退するかの確認",
        "「続行」か「撤退」と書いてください。見逃されなければ、現界値が低いほど不利な判定になります",
        silence="時間切れなら続行",
    )
    return _secret(arena, side, "retreat", text, Choice("retreat", False))


def hinder(arena: Arena, side: str, leaver: str) -> Ask:
    text = PromptText(
        f"■{arena.title(side)}は、{arena.title(leaver)}を見逃しますか",
        "行かせるなら「見逃す」、撤退判定をさせるなら「見逃さない」と書いてください",
        silence="時間切れなら見逃さない",
    )
    return Ask(side, "hinder", text, seconds=arena.rules.seconds.other, default=Choice("hinder", True))


def _secret(arena: Arena, side: str, kind: str, text: PromptText, default: object) -> Ask:
    return Ask(side, kind, text, hidden=True, quiet=True, seconds=arena.rules.seconds.other, default=default)


def _places(arena: Arena) -> str:
    return f"場所は{'・'.join(arena.rules.places)}から選びます"


def _moves(arena: Arena, side: str) -> str:
    def stance(move: Move) -> str:
        changes = " ".join(f"{stat}{amount:+}" for stat, amount in arena.rules.stances.get(move, {}).items())
        return f"{move[0]}（{changes}）" if changes and arena.now.round == 1 else move[0]

    nobles = options.labels(arena, side, Move.NOBLE)
    if arena.setup.sides[side].played_by == "thread" and len(nobles) == 1:
        named = [f"宝具（現界値-{options.noble_cost(arena, side, Use(nobles[0]))}）"]
    else:
        named = [
            f"宝具「{label}」（現界値-{options.noble_cost(arena, side, Use(label))}）" for label in nobles
        ]
    moves = [*map(stance, (Move.BUSTER, Move.ARTS, Move.QUICK)), "防御", *named, Move.PROTECT, Move.OBSERVE]
    return f"サーヴァントは {'／'.join(moves)}"


def _deeds(arena: Arena, side: str) -> str:
    spells = [
        f"{deed.removesuffix('の使用')} {names}"
        for deed in (Deed.MAGIC, Deed.ITEM)
        if (names := _usable(arena, side, deed))
    ]
    secret = [
        Deed.DEFEND,
        Deed.FLEE,
        Deed.OBSERVE,
        Deed.INSIGHT,
        *[Deed.CALL] * (not arena.factions[side].present),
    ]
    between = "／" if arena.setup.sides[side].played_by == "thread" else "　相手に知られない行動は "
    return f"マスターは {'／'.join([Deed.STRIKE, *spells])}{between}{'／'.join(secret)}"


def _usable(arena: Arena, side: str, action: Deed | None) -> str:
    """A prompt for the readers is public, so leaves secret abilities out."""
    copy = arena.copy()
    copy.factions[side].present = True
    repertoire, private = copy.repertoire(side), arena.setup.sides[side].played_by != "thread"
    labels = [
        label for label in options.labels(copy, side, action) if private or repertoire.offers[label].public
    ]
    return "・".join(word_usable(usable) for usable in repertoire.usable() if usable.label in labels)


def _holdings(arena: Arena, side: str) -> Block:
    units = (arena.servants[side], arena.masters[side])
    counters = [
        f"{name}{count}" for unit in units for name, count in unit.kit.balances(unit.sheet.counters).items()
    ]
    known = {arena.servants[foe].name: arena.knowledge(side, foe).info for foe in arena.foes(side)}
    return counters + [f"{name}の情報{level}" for name, level in known.items() if level]
