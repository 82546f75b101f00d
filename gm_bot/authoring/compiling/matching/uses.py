"""A clause that gives or takes uses, changes a wait, or makes a use free."""

from gm_bot.authoring.compiling.clauses.amounts import Amount, literal, take_amount
from gm_bot.authoring.compiling.clauses.model import Rule, Scene
from gm_bot.authoring.compiling.matching.descriptions import take_description
from gm_bot.authoring.compiling.matching.narrowing import but_for_itself
from gm_bot.authoring.compiling.matching.sorts import as_list
from gm_bot.authoring.compiling.matching.wording import is_one_of
from gm_bot.authoring.compiling.words.tokens import GOAL_CASES, Bag, Token, Unread
from gm_bot.authoring.compiling.words.vocabulary.abilities import GIVING_BACK, TAKING_AWAY
from gm_bot.plugin.guides.guide import Tree

_ALL_OF_THEM = "99"
"""More uses than any ability has spent, or has left."""


def read_uses(scene: Scene, bag: Bag) -> None:
    do = "uses" if bag.take("使用回数") else "cooldown"
    if not bag.take("待ち時間") and do == "cooldown":
        raise Unread
    up = bag.take_if(lambda token: is_one_of(token, GIVING_BACK))
    down = bag.take_if(lambda token: is_one_of(token, TAKING_AWAY))
    side, amount = bag.one("side"), take_amount(scene, bag)
    target, match = _whose(side), _take_match(scene, bag)
    spends_none = (
        any(token.head == "消費" for token in down) and amount is not None and amount.expression == "0"
    )
    is_free = spends_none or (amount is None and bool(bag.take("無制限")) != (bag.negated and bool(down)))
    bag.finish("使用" if is_free else "", "分")
    if is_free and do == "uses":
        return _add_free_uses(scene, match, target)
    if bag.negated or match is None:
        raise Unread
    if not (scene.tests or scene.reading.typed or scene.reading.priced or "使用" in scene.opening):
        raise Unread  # 魔術の使用回数が1回増える may be for good
    if do == "cooldown" and amount is None and scene.lasts.isdigit():  # 1ラウンド短縮
        amount, scene.lasts = Amount(scene.lasts), ""
    figure, lowers = _change(bag, amount, up=bool(up), down=bool(down))
    return scene.add(Rule(do, target=target, match=match, amount=figure, lowers=lowers))


def _whose(side: Token | None) -> str:
    if side is None or side.word == "self":
        return ""
    return "foes" if (side.word, side.unit) == ("foe", "camp") else side.word


def _take_match(scene: Scene, bag: Bag) -> Tree | None:
    """None if the clause names no ability."""
    itself = bag.has("この能力", "この効果") and not bag.has("ランク", "以外")
    bag.take_if(lambda token: token.head in ("済み", "日", "何") or token.text == "使用")
    described = take_description(scene, bag)
    if itself and described.names_any:
        raise Unread
    if itself:
        return {"name": scene.reading.name}
    return but_for_itself(scene, bag, described.match) if described.names_any else None


def _change(bag: Bag, amount: Amount | None, *, up: bool, down: bool) -> tuple[str, bool]:
    """By how many, and whether they are taken away."""
    goal = next((token for token in bag.all if token.kind == "figure" and token.case in GOAL_CASES), None)
    if goal and goal.word == "0" and not up:
        return _ALL_OF_THEM, True
    if goal or (up == down and not (amount and amount.sign)):
        raise Unread
    if amount:
        return amount.expression, down or amount.sign == "-"
    if any(token.means("全て") for token in bag.all[-2:]):  # 全回復
        return _ALL_OF_THEM, down
    raise Unread


def _add_free_uses(scene: Scene, match: Tree | None, target: str) -> None:
    """The cost of a use knows only the ability's name."""
    if scene.reading.declared and not (scene.reading.typed or scene.reading.priced):
        raise Unread  # its 使用 and 消費 are of the other abilities, and no sign that this one is declared
    if match is None:
        if not scene.tests:
            raise Unread
        is_all = scene.forks.choose("all_abilities", "itself") == "all_abilities"
        match = {} if is_all else {"name": scene.reading.name}
    if set(match) - {"name"}:
        raise Unread
    test = " or ".join(f"name == {literal(name)}" for name in as_list(match.get("name", [])))
    scene.add(Rule("set", "use_cost", own_test=test, target=target, amount="0"))
