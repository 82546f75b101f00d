"""A clause about a status, a field or a counter."""

from dataclasses import replace

from gm_bot.authoring.compiling.clauses.amounts import literal, take_amount
from gm_bot.authoring.compiling.clauses.model import Rule, Scene
from gm_bot.authoring.compiling.effects.targets import take_side, target_of
from gm_bot.authoring.compiling.words.tokens import Bag, Token, Unread
from gm_bot.authoring.compiling.words.vocabulary.abilities import AILMENTS

_GAINS = ("付ける", "与える", "得る", "受ける", "上げる", "回復", "累積", "追加")


def read_status(scene: Scene, bag: Bag) -> None:
    names = _take_names(scene, bag)
    if bag.has("戦場", "展開"):
        return _read_field(scene, bag, names)
    said = bool(bag.take("状態", "状態異常"))
    side = take_side(scene, bag)
    target = (target_of(side, scene, personal=True) or "self") if side else ""
    if not (names or said):
        raise Unread
    if bag.negated or bag.has("無効"):
        return _read_immunity(scene, bag, names, side, said=said)
    if not any(token.kind == "figure" for token in bag) and bag.take("取り除く", "回復", "失う"):
        if any(map(scene.has_counter, names)):
            raise Unread
        bag.finish("付ける", "受ける")
        return scene.add(*(Rule("clear", target=_unless_self(target), name=name) for name in names or [""]))
    return _read_gain(scene, bag, names, target, said=said)


def _take_names(scene: Scene, bag: Bag) -> list[str]:
    def is_a_name(token: Token) -> bool:
        following = bag.after(token)
        if token.kind == "name" or scene.has_counter(token.head):
            return True
        marked = following and following.means("状態", "付ける") and token.case in ("", "の", "を")
        return token.kind == "unknown" and token.unit == "名詞" and bool(marked or token.head in AILMENTS)

    tokens = bag.take_if(is_a_name)
    if any(token.unit == "or" for token in tokens):
        raise Unread
    names = [word for token in tokens for word in (token.words if token.kind == "name" else [token.head])]
    return [literal(name)[1:-1] for name in names]


def _unless_self(target: str) -> str:
    return "" if target == "self" else target


def _read_field(scene: Scene, bag: Bag, names: list[str]) -> None:
    place = bag.take("戦場")
    amount = take_amount(scene, bag)
    removes, adds = bag.take("取り除く"), bag.take("展開", "付ける", "追加")
    becomes = bool(bag.take("変更")) or any(
        token.case in ("に", "と") for token in bag.all if token.kind == "name"
    )
    bag.finish("状態", "扱う")
    if bag.negated or not (removes or (len(names) == 1 and (adds or (becomes and place)))):
        raise Unread
    if removes:
        return scene.add(*(Rule("clear", target="field", name=name) for name in names or [""]))
    made = Rule("status", target="field", name=names[0], amount=_count(amount.expression if amount else ""))
    return scene.add(made) if adds else scene.add(Rule("clear", target="field"), made)


def _count(amount: str) -> str:
    return "" if amount == "1" else amount


def _read_immunity(scene: Scene, bag: Bag, names: list[str], side: Token | None, *, said: bool) -> None:
    if not (said or all(name in AILMENTS for name in names)) or bag.negated == bool(bag.take("無効")):
        raise Unread
    if side and side.word.startswith("foe") and not side.case.startswith(("から", "によって")):
        raise Unread
    bag.finish("受ける", "付ける", "効く", "影響")
    test = " or ".join(f"name == {literal(name)}" for name in names)
    target = side.word if side and side.word in ("ally", "allies", "sub") else ""
    scene.add(Rule("set", "status_taken", own_test=test, target=target, amount="0"))


def _read_gain(scene: Scene, bag: Bag, names: list[str], target: str, *, said: bool) -> None:
    amount = take_amount(scene, bag)
    expands, steals = bool(bag.take("最大値")), bool(bag.take("奪う"))
    gives, loses = bag.has("付ける", "与える"), bool(bag.take("下げる", "失う", "取り除く"))
    gains = bool(bag.take(*_GAINS)) or (said and bag.has("為る", "成る"))
    bag.finish()
    if (
        not names
        or not (gains or loses or steals or (amount and amount.sign))
        or (amount and amount.unit in ("%", "倍", "ランク"))
    ):
        raise Unread
    lowers, figure = loses or bool(amount and amount.sign == "-"), amount.expression if amount else ""
    scene.note_every_round()
    for name in names:
        if scene.has_counter(name) and not said and figure:
            count = Rule("expand" if expands else "count", name=name, amount=figure)
            stolen = [replace(count, do="count", target="foe", lowers=True), replace(count, do="count")]
            scene.add(*(stolen if steals else [replace(count, target=_unless_self(target), lowers=lowers)]))
            continue
        is_named = said or gives or any(token.kind == "name" for token in bag.all)
        if expands or steals or not is_named or (amount and amount.sign and not said):
            raise Unread
        if not (said or gives or figure):  # 「心眼」を得る may be a skill
            scene.forks.guess("status", "status")
        whom = target
        if gives and not target:
            whom = "foe" if name in AILMENTS else scene.forks.choose("foe", "self")
        stacks = figure if lowers else _count(figure)
        scene.add(Rule("status", target=_unless_self(whom), name=name, amount=stacks, lowers=lowers))
