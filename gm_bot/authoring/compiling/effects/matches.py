"""A clause about other abilities: ignoring, sealing or copying them, and changing their uses."""

import re
from dataclasses import replace

from pydantic import JsonValue

from gm_bot.authoring.compiling.clauses.amounts import literal, take_amount
from gm_bot.authoring.compiling.clauses.model import OF_A_STAT, Rule, Scene
from gm_bot.authoring.compiling.effects.targets import without_the_doer
from gm_bot.authoring.compiling.words.tokens import Bag, Token, Unread
from gm_bot.authoring.compiling.words.vocabulary.abilities import KINDS
from gm_bot.plugin.abilities.model import OWN, RANKS
from gm_bot.plugin.guides.guide import Tree

_REACH = re.compile("対[人軍城界国星]")
_NOBLE = "宝具"
_COMPARERS = ("以上", "以下", "未満", "高い", "低い")
_VERBS = {"ignore": "無効", "seal": "封印", "copy": "複製"}


def read_matching(scene: Scene, bag: Bag) -> None:
    if any(token.head.startswith("常時") and token.case in ("の", "") and not token.comma for token in bag):
        raise Unread  # a match cannot tell how an ability is used
    if bag.has("使用回数", "待ち時間"):
        return _read_uses(scene, bag)
    if _read_exception(scene, Bag(bag.all)):
        return None
    bag.take("かつ")
    sides = bag.take_kind("side")
    foes = [side for side in sides if side.word.startswith("foe")]
    if bag.negated and (bag.passive or bag.has("受ける")) and bag.take("封印"):
        bag.finish("受ける", "スキル", "宝具", "能力")
        return scene.add(Rule("ignore", "always", match={"do": "seal", "hostile": "true"}))
    if bag.has("封印", "複製") or (
        bag.negated and foes and bag.has("使用", "発動") and not bag.has("受ける", "影響", "効く")
    ):
        return _read_seal_or_copy(scene, bag, sides)
    if bag.has("効く") and any(token.kind != "side" and token.is_faced for token in bag.rest):
        raise Unread  # 宝具には効かない is of this ability's own reach
    unaffected = bag.negated and bool(bag.take("受ける", "影響", "効く"))
    is_not_lowered = (
        bag.negated
        and bag.all[-1].means("下げる")
        and any(t.case.startswith(("によって", "で")) for t in bag.all)
    )
    unaffected |= is_not_lowered and bool(foes)  # 敵の効果によって減少しない
    works = ("働く", "持つ") if bag.all[-1].means("持つ") else ("働く",)
    idle = bag.negated and not unaffected and bool(foes and bag.take(*works))  # 敵の魔術は効果を発揮しない
    bag.take_if(lambda token: token.word == "終わる" and bag.has("無効"))  # 不発に終わる
    idle |= not bag.negated and bag.has("効果") and bool(foes and bag.take("失う"))
    if not idle and (unaffected == bool(bag.take("無効")) or bag.negated != unaffected):
        raise Unread
    own = [side for side in sides if side not in foes and not side.case.startswith("より")]
    aimed = bool(bag.take("受ける", "ペナルティ"))
    aimed |= any(side.case.startswith(("に", "へ", "を")) for side in own)
    aimed |= bool(bag.take_if(lambda token: token.head in ("対象", "向け", "不利")))
    is_named = bag.has("効果") or any(t.means("下げる") and not t.conjugates for t in bag)
    lowering = is_named and bool(bag.take("下げる"))  # 基礎勝率を下げる効果, ステータスの低下
    aimed |= lowering and (
        unaffected or len(own) > 0 or any(t.case.startswith("によって") for t in bag.all if foes)
    )
    if lowering and not aimed:
        raise Unread
    own = [] if lowering else own
    owners = foes + [side for side in own if side.case == "の" and not _is_a_standard(bag, side)]
    if unaffected and (any(side.case == "は" for side in foes) or len(owners) > len(foes)):
        raise Unread
    of_a_source = any(token.means(_NOBLE, "スキル", *KINDS) and token.case == "によっての" for token in bag)
    is_either_way = of_a_source and any(token.head in ("補正", "修正") for token in bag)  # 宝具による勝率補正
    moments = _take_moments(scene, bag) if aimed or is_either_way else {}
    if bag.has("補正") and not (aimed or moments):
        scene.forks.guess("all_effects", "all_effects")
    match = (
        _take_match(scene, bag, anything=aimed)
        | ({"hostile": "true"} if aimed or unaffected else {})
        | moments
    )
    is_of_a_circumstance = any("switch(" in test.expression for test in scene.tests) and not foes
    if is_of_a_circumstance and match == {"hostile": "true"} and any(t.means("ペナルティ") for t in bag.all):
        raise Unread  # 奇襲された時のペナルティ is no ability's
    bag.finish("使用", "発動", "持つ", "与える", "影響")
    whom = owners[0].word if owners and (owners[0].word != "foe" or owners[0].unit == "main") else "foes"
    whom = "all" if any(side.word == "all" for side in sides) else whom
    return scene.add(Rule("ignore", "always", target="" if whom == "foes" else whom, match=match))


def _read_exception(scene: Scene, bag: Bag) -> bool:
    """ただしEXランクの宝具は無効にできない: it takes some out of the match before it."""
    last = scene.reading.rules[-1] if scene.reading.rules else None
    if last is None or last.match is None or last.do not in _VERBS or scene.tests:
        return False
    cannot = bag.negated and not bag.passive and bool(bag.take(_VERBS[last.do], "軽減"))
    if bag.negated and any(token.case == "には" and token.kind != "side" for token in bag):
        cannot = cannot or bool(bag.take("効く", "働く"))
    is_left_out = not bag.negated and bag.all[-1].head.startswith(("除", "対象外", "例外"))
    if not (cannot or is_left_out):
        return False
    bag.drop(bag.all[-1] if is_left_out else None)
    bag.take_if(lambda token: token.kind == "side" and token.word == "foe")
    ranks, (sorts, _) = _take_ranks(scene, bag), _take_sorts(scene, bag)
    bag.finish()
    but = ranks | {key: each for key, each in sorts.items() if last.match.get(key) != each}
    if but and last.match.get("except") == but:
        return True
    narrower: Tree = {"except": but}
    if "except" in last.match:  # it can have only one, so the highest ranks are cut off instead
        lowest = str(but.get("rank_from", RANKS[0]))
        is_the_top = set(but) <= {"rank_from", "rank_up_to"} and but.get("rank_up_to", RANKS[-1]) == RANKS[-1]
        if not is_the_top or lowest not in RANKS[1:] or "rank_up_to" in last.match:
            raise Unread
        narrower = {"rank_up_to": RANKS[RANKS.index(lowest) - 1]}
    if not but:
        raise Unread
    scene.reading.rules[-1] = replace(last, match=last.match | narrower)
    return True


def _is_a_standard(bag: Bag, side: Token) -> bool:
    """自身のランク以下, 自陣の基礎勝率への…"""
    following = bag.after(side)
    return following is not None and (
        following.means("ランク", "受ける") or following.case.startswith(("へ", "に"))
    )


def _take_moments(scene: Scene, bag: Bag) -> Tree:
    """基礎勝率へのペナルティ"""
    lexicon, ranks = scene.lexicon, scene.lexicon.glossary.ranks
    words = [
        token.word
        for token in bag.take_if(
            lambda t: (
                t.means(*lexicon.quantities)
                and (not t.case or t.case.startswith(("へ", "に", "の", "を", "は", "や", "と")))
            )
        )
    ]
    moments = [lexicon.quantities[word].when for word in words]
    if "勝率" in words:
        moments += [each.when for word, each in lexicon.quantities.items() if word.endswith("勝率")]
    if lexicon.glossary.stats and bag.take("ステータス"):
        moments += [lexicon.glossary.stats["{stat}"].when, *([ranks.when] if ranks else [])]
        moments += ["value"] if lexicon.glossary.picks else []
    moments += OF_A_STAT if lexicon.glossary.picks and "value" in moments else ()
    return {"when": _listed([*dict.fromkeys(moments)])} if moments else {}


def _read_seal_or_copy(scene: Scene, bag: Bag, sides: list[Token]) -> None:
    do = "copy" if bag.take("複製") else "seal"
    if bag.negated == (do == "copy" or bool(bag.take("封印"))):
        raise Unread
    count = bag.one("figure") if do == "copy" else None
    match = _take_match(scene, bag)
    bag.finish("使用", "発動", "持つ", *(("得る", "選ぶ") if do == "copy" else ()))
    named = [side for side in sides if not side.case.startswith(("より", "と"))]
    if not any(token.means("持つ", "使用") or token.head == "使用不能" for token in bag.all):
        named = without_the_doer(bag, named, "封印", "複製")
    if len({side.word for side in named}) > 1:
        raise Unread
    whom = named[0].word if named else "foe"
    if named and (whom, named[0].unit, do) == ("foe", "camp", "seal"):
        whom = "foes"
    scene.add(Rule(do, target="" if whom == "foe" else whom, match=match, amount=count.word if count else ""))


def _read_uses(scene: Scene, bag: Bag) -> None:
    do = "uses" if bag.take("使用回数") else "cooldown"
    bag.take("待ち時間")
    side, amount = bag.one("side"), take_amount(scene, bag)
    itself = bag.has("この能力", "この効果") and not bag.has("ランク")
    match: Tree = {"name": scene.reading.name} if itself else _take_match(scene, bag, anything=amount is None)
    target = side.word if side and side.word != "self" else ""
    if amount is None:
        free = bool(bag.take("無制限")) != (bag.negated and bool(bag.take("消費", "下げる")))
        bag.finish("使用")
        if not free or do != "uses" or set(match) - {"name"} or not (scene.tests or match):
            raise Unread
        if not match and scene.forks.choose("all_abilities", "itself") == "itself":
            match = {"name": scene.reading.name}
        names = match.get("name", [])
        test = " or ".join(
            f"name == {literal(str(name))}" for name in (names if isinstance(names, list) else [names])
        )
        return scene.add(Rule("set", "use_cost", own_test=test, target=target, amount="0"))
    up, down = bag.take("回復", "上げる", "追加"), bag.take("下げる", "失う", "消費")
    bag.finish()
    if bag.negated or not (amount.sign or bool(up) != bool(down)):
        raise Unread
    if not (scene.tests or scene.reading.typed or scene.reading.priced):
        raise Unread  # 魔術の使用回数が1回増える may be for good
    lowers = bool(down) or amount.sign == "-"
    return scene.add(Rule(do, target=target, match=match, amount=amount.expression, lowers=lowers))


def _take_match(scene: Scene, bag: Bag, *, anything: bool = False) -> Tree:
    """`anything` lets the clause name no ability at all."""
    ranks = _take_ranks(scene, bag)
    but: Tree = {}
    if excepting := bag.take("以外"):
        before = Bag(token for token in bag if bag.all.index(token) < bag.all.index(excepting[0]))
        but = _take_sorts(scene, before)[0]
        bag.drop(*before.taken)
        if not but or len(excepting) > 1:
            raise Unread
    sorts, general = _take_sorts(scene, bag)
    if not (sorts or general or ranks or but or anything):
        raise Unread
    if general == {"スキル"} and not sorts:  # a 宝具 is no スキル
        if set(but) - {"kind"}:
            raise Unread
        kinds = but.get("kind", [])
        listed = map(str, kinds if isinstance(kinds, list) else [kinds])
        but = {"kind": _listed([*dict.fromkeys([*listed, _NOBLE])])}
    return sorts | ranks | ({"except": but} if but else {})


def _take_sorts(scene: Scene, bag: Bag) -> tuple[Tree, set[str]]:
    """Names, kinds and tags; and the general words that were used."""
    found: dict[str, list[str]] = {"name": [], "kind": [], "tag": []}
    label = ""
    general = {
        token.word
        for token in bag
        if token.means("スキル", "能力") or (token.means("効果") and bag.has("全て"))
    }
    listed = any(
        token.means("スキル", _NOBLE)
        and token.case in ("や", "と", "・", "か", "")
        and (after := bag.after(token))
        and after.means("スキル", _NOBLE, "また", "または")
        for token in bag
    )
    for token in bag:
        if token.means("種別", "タグ", "名前"):
            label = {"種別": "kind", "タグ": "tag", "名前": "name"}[token.word]
        elif token.means(_NOBLE, *KINDS):
            found["kind"].append(token.word)
        elif token.kind == "name" or (
            token.kind == "unknown" and (label or _REACH.fullmatch(token.head)) and not token.conjugates
        ):
            for word in token.words if token.kind == "name" else [token.head]:
                if reach := _REACH.fullmatch(word.removesuffix(_NOBLE)):
                    found["tag"].append(reach[0])
                else:
                    found["kind" if word.startswith("種別:") else label or "name"].append(
                        literal(word.removeprefix("種別:"))[1:-1]
                    )
        elif (
            token.kind == "unknown"
            and token.unit == "名詞"
            and token.case == "を"
            and not any(found.values())
        ):
            found[scene.forks.guess("sort", "tag", "kind", "name")].append(literal(token.head)[1:-1])
        elif not token.means("スキル", "能力", "また", "または"):
            continue
        bag.drop(token)
    if listed and "スキル" in general and found["kind"] == [_NOBLE]:
        found["kind"], general = [], {"能力"}
    elif listed and "スキル" in general:
        raise Unread
    if found["name"] and found["kind"] and not label and found["kind"] != [_NOBLE]:
        raise Unread  # both at once, or either?
    return {key: _listed(words) for key, words in found.items() if words}, general


def _listed(words: list[str]) -> JsonValue:
    return words[0] if len(words) == 1 else [*words]


def _take_ranks(scene: Scene, bag: Bag) -> Tree:
    bounds: Tree = {}
    for token in bag.take_kind("rank"):
        word = bag.after(token)
        sign = "以下" if "まで" in token.case else ""
        sign = word.word if word and word.means(*_COMPARERS) else sign
        bag.drop(word if sign and "まで" not in token.case else None)
        at = RANKS.index(token.word) + {"未満": -1, "低い": -1, "高い": 1}.get(sign, 0)
        if not 0 <= at < len(RANKS):
            raise Unread
        bounds |= {"rank_from": RANKS[at]} if sign in ("", "以上", "高い") else {}
        bounds |= {"rank_up_to": RANKS[at]} if sign not in ("以上", "高い") else {}
    if not bounds and bag.has("ランク", "この能力") and bag.has(*_COMPARERS):
        signs, same = [token.word for token in bag.take(*_COMPARERS)], bag.take("同じ")
        if len(signs) > 1 or scene.reading.rank is None:
            raise Unread
        step = "" if same else {"未満": "-1", "低い": "-1", "高い": "+1"}.get(signs[0], "")
        bounds = {"rank_from" if signs[0] in ("以上", "高い") else "rank_up_to": OWN + step}
    if bounds:
        bag.take("ランク")
    return bounds
