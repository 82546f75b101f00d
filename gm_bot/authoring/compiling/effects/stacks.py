"""A remark on a status that the ability gives: how long it stays, how many can pile up, what that changes."""

from dataclasses import dataclass, replace
from typing import Literal

from gm_bot.authoring.compiling.clauses.model import Rule, Scene
from gm_bot.authoring.compiling.matching.wording import is_one_of
from gm_bot.authoring.compiling.words.tokens import Bag, Token, Unread
from gm_bot.authoring.compiling.words.vocabulary.abilities import CLEARING, STATUS_LABELS

_STAYING = ("持続", "保証", "残る", "累積", "働く", "持ち越す", "持ち越し")
_HOW_MANY = ("何", "幾つ", "いくつ", "何個", "何度", "何回", "幾ら", "いくら")
_THE_SAME = ("固定", "一定", "同じ", "変更", "よる", "拠る", "因る", "依る", "上げる", "関係")


@dataclass(frozen=True)
class Remark:
    says: Literal["lasts", "most", "flat"]
    value: str
    name: str
    """Blank if it names no status."""


def last_given(scene: Scene, name: str = "") -> Rule | None:
    """The ability's last rule that gives that status, or any."""
    given = (rule for rule in reversed(scene.reading.rules) if rule.do == "status" and not rule.lowers)
    return next((rule for rule in given if name in ("", rule.name)), None)


def take_remark(bag: Bag) -> Remark:
    """It takes the whole clause."""
    names = [word for token in bag.take_kind("name") for word in token.words]
    bag.take_if(lambda token: is_one_of(token, STATUS_LABELS))
    if len(names) > 1:
        raise Unread
    name = names[0] if names else ""
    if bag.negated and bag.take_if(lambda token: token.head.startswith(("持ち越", "持越", "引き継"))):
        bag.take_if(lambda token: token.head == "次")  # 次の戦闘には持ち越さない
        bag.finish()
        return Remark("lasts", "", name)
    if any(_asks_how_many(token) for token in bag):
        return Remark("flat", _take_flat_amount(bag), name)
    if any(token.kind in ("span", "delay", "time") for token in bag):
        return Remark("lasts", take_span(bag, is_named=bool(name)), name)
    return Remark("most", _take_most(bag, is_named=bool(name)), name)


def _asks_how_many(token: Token) -> bool:
    """何度与えても, 数によらず"""
    is_regardless = "数" in token.head and (token.case == "に" or token.means("全て"))
    return (
        is_regardless
        or token.head in _HOW_MANY
        or (token.means("累積") and token.text.rstrip("、").endswith("も"))
    )


def _take_flat_amount(bag: Bag) -> str:
    """何個付いても-5のまま"""
    figure = bag.one("figure")
    same = bag.take_if(lambda token: is_one_of(token, _THE_SAME))
    if any(token.means("上げる", "変更") and not (token.negated or token.head == "固定") for token in same):
        raise Unread
    bag.take_if(lambda token: _asks_how_many(token) or token.head in ("回", "度", "個"))
    if not (figure or same or any(token.means("全て") for token in bag)):
        raise Unread
    bag.finish("付ける", "与える", "累積", "受ける", "ダメージ", "数値", "ペナルティ")
    return figure.word.lstrip("+-") if figure else ""


def take_span(bag: Bag, *, is_named: bool = True) -> str:
    """戦闘終了で消える, 3ラウンド続く. Blank is the whole battle."""
    when = bag.one("span", "delay", "time")
    ends = bag.take_if(lambda token: is_one_of(token, CLEARING) or token.means("経過"))
    stays = bag.take_if(lambda token: is_one_of(token, _STAYING))
    bag.finish("付ける")
    if when is None or bool(ends) == bool(stays) or (bag.negated and not ends):
        raise Unread
    if when.word in ("battle", "battle_end") and (when.kind == "span") == bool(stays or bag.negated):
        return ""
    if bag.negated or (stays and not is_named):
        raise Unread
    if when.word == "round_end" and ends:
        return "round"
    if when.kind == "delay" and when.word.isdigit() and ends and not when.head.startswith("次"):
        return when.word
    if when.kind == "span" and (when.word.isdigit() or when.word == "round"):
        return when.word
    raise Unread


def _take_most(bag: Bag, *, is_named: bool) -> str:
    """最大5つまで, 「毒」は重複しない. Blank is no limit."""
    figure, piles_up = bag.one("figure"), bool(bag.take("累積"))
    is_a_bound = bool(bag.take("最大", "最大値")) or bool(figure and "まで" in figure.case)
    bag.finish("付ける", "持つ", "得る", "同時")
    if figure is None and piles_up and is_named:
        return "1" if bag.negated else ""
    if figure is None or not is_a_bound or not figure.word.isdigit() or figure.unit not in ("", "個", "点"):
        raise Unread
    return figure.word


def read_stacking(scene: Scene, bag: Bag) -> None:
    remark, rules = take_remark(bag), scene.reading.rules
    given = last_given(scene, remark.name)
    if given is None or scene.tests:
        raise Unread
    if remark.says == "flat":
        is_flat = not rules[-1].per and any(".status(" in test.expression for test in rules[-1].tests)
        if not is_flat or remark.value not in ("", rules[-1].amount):
            raise Unread
    elif remark.value:
        if not remark.name and given is not rules[-1]:
            raise Unread
        change = _lasting if remark.says == "lasts" else _capped
        scene.reading.rules = [
            change(rule, remark.value)
            if (rule.do, rule.name, rule.lowers) == ("status", given.name, False)
            else rule
            for rule in rules
        ]


def _lasting(rule: Rule, lasts: str) -> Rule:
    return replace(rule, lasts=lasts)


def _capped(rule: Rule, most: str) -> Rule:
    if most == "1" and rule.lasts and not rule.amount:
        return rule  # giving it again renews it
    if rule.target not in ("", "ally", "foe") or rule.per or rule.lasts.isdigit():
        raise Unread
    held = f"{rule.target or 'self'}.status('{rule.name}')"
    amount = f"min({rule.amount}, {most} - {held})" if rule.amount else ""
    return replace(rule, own_test=f"{held} < {most}", amount=amount)
