"""Whose value is changed, and whom an action is done to."""

from dataclasses import replace
from itertools import pairwise

from gm_bot.authoring.compiling.clauses.model import Scene
from gm_bot.authoring.compiling.words.tokens import Bag, Token, Unread
from gm_bot.plugin.guides.glossary import Quantity

_BLOWS = ("damage", "wound", "seal")
"""With no target, these are done to the foe."""


def take_target(scene: Scene, bag: Bag, quantity: Quantity, *, harms: bool) -> str:
    """With none, it is its owner's."""
    named = bag.take_kind("side") + _roles(scene, bag, helps=not harms and bag.has("補正"))
    sides = [side for side in named if not _is_the_other_party(side, quantity)]
    if any(side.case == "の" for side in sides):  # 竜の敵に対しては、自身の…
        sides = [side for side in sides if not (side.unit == "described" and side.is_faced)]
    others = [side for side in sides if side.word != "self" or side.case not in ("は", "が")] or sides
    if len({side.word for side in others}) > 1:
        if {side.word for side in others} == {"self", "foe"} and _are_listed(bag, *others[:2]):
            return "all"
        raise Unread
    is_the_giver = bag.has("与える") and all(
        side.word == "self" and side.case in ("は", "が") for side in others
    )
    if not others or is_the_giver:
        return _unnamed(scene, bag, quantity, harms=harms)
    side = others[0]
    if (is_only_a_guess(side) or side.case == "にも") and side.word == "foe" and not harms:
        raise Unread
    if side.case.startswith("より"):  # 敵より5高くなる
        raise Unread
    if side.word in ("foe", "foes") and side.is_faced and (side.word == "foe" or not harms):
        gives = bag.has("与える", "付ける")
        if not harms:
            return "" if side.unit == "described" or not gives else _either(scene, "self", "foe")
        if side.unit == "described" and not gives:
            return "" if bag.has("受ける", "得る") else _either(scene, "self", "foe")
    return target_of(side, personal=scene.lexicon.language.moments[quantity.when].personal, scene=scene)


def is_only_a_guess(side: Token) -> bool:
    """対象 is taken for the foe, who is seldom helped. A report calls its subject so."""
    return side.head.startswith("対象") and side.word == "foe"


def target_of(side: Token, scene: Scene, *, personal: bool) -> str:
    if side.word != "self":
        return side.word
    return "ally" if side.unit == "camp" and personal and scene.lexicon.glossary.roles else ""


def _roles(scene: Scene, bag: Bag, *, helps: bool = False) -> list[Token]:
    """メインの…, with no side, is its owner's unless the sentence is hostile."""
    roles = scene.lexicon.glossary.roles
    of_foe = any(
        rule.target.startswith("foe") or (rule.do, rule.target) == ("damage", "") for rule in scene.own_rules
    )
    tokens = bag.take(*roles)
    targets = {"main": "ally", "sub": "sub"}
    if tokens and any(
        a.word == "foe" and a.case in ("と", "・") and b in tokens for a, b in pairwise(bag.all)
    ):
        targets = {"main": "foe", "sub": "foe_sub"}  # 敵のメインとサブ
    elif tokens and any(a.head == "その" and b in tokens for a, b in pairwise(bag.all)):
        is_the_foes = any("foe." in test.expression for test in scene.tests)
        targets = {"main": "foe", "sub": "foe_sub"} if is_the_foes else targets
    elif (
        tokens
        and (of_foe or (bag.has("与える") and not helps))
        and scene.forks.choose("foe", "self") == "foe"
    ):
        targets = {"main": "foe", "sub": "foe_sub"}
    return [replace(token, kind="side", word=targets[roles[token.word]]) for token in tokens]


def take_side(scene: Scene, bag: Bag) -> Token | None:
    """Whom an action is done to."""
    sides = without_the_doer(bag, bag.take_kind("side") + _roles(scene, bag), "与える", "付ける")
    if [side.word for side in sides] in (["foe", "sub"], ["foe", "foe_sub"]) and _are_listed(bag, *sides):
        return replace(sides[1], word="foe foe_sub")
    if [(side.word, side.unit) for side in sides[:2]] == [("self", ""), ("foe", "main")] and _are_listed(
        bag, *sides[:2]
    ):
        return replace(sides[1], word="self foe")
    if everyone := _everyone(bag, sides):
        return everyone
    if sides and sides[-1].word == "all":  # 自分と相手の双方
        return sides[-1]
    if len(sides) == 2 and {side.word for side in sides} == {"self", "foe"} and _are_listed(bag, *sides):
        return replace(sides[1], word="all")
    if len({side.word for side in sides}) > 1:
        sides = [side for side in sides if side.case not in ("は", "が", "から", "からの")]
    if len({side.word for side in sides}) > 1:
        raise Unread
    return sides[0] if sides else None


def _everyone(bag: Bag, sides: list[Token]) -> Token | None:
    """敵陣の各キャラクター, 戦闘に参加している全員"""
    is_each = any(one.means("それぞれ") and noun.means("キャラクター") for one, noun in pairwise(bag.all))
    if not (is_each or bag.has("全員")) or len(sides) > 1 or not (sides or bag.has("参戦", "戦闘")):
        return None
    word = (
        {"self": "allies", "ally": "allies", "foe": "foes"}.get(sides[0].word, sides[0].word)
        if sides
        else "all"
    )
    named = bag.take("全員", "キャラクター")
    bag.take("参戦")
    return replace(named[-1], kind="side", word=word, unit="every")


def _are_listed(bag: Bag, first: Token, second: Token) -> bool:
    """自分と相手, and not 自分と戦う相手."""
    pairs = ((one.text, other.text) for one, other in pairwise(bag.all))
    return first.case in ("と", "・") and (first.text, second.text) in pairs


def without_the_doer(bag: Bag, sides: list[Token], *verbs: str) -> list[Token]:
    """The subject of 与える is not the one to whom it is given."""
    if not any(token.means(*verbs) and not token.passive and token.head != "付い" for token in bag.all):
        return sides
    others = [side for side in sides if side.case not in ("は", "が", "も")]
    if not others and any(side.word != "self" for side in sides):
        raise Unread
    return others


def _is_the_other_party(side: Token, quantity: Quantity) -> bool:
    """敵に与えるダメージ is its owner's."""
    if (side.comma or side.case == "にも") and side.unit != "described":
        return False
    if side.unit == "described" and side.case.startswith("と"):  # 竜の敵との比較で
        return True
    if quantity.when == "hit" or quantity.of_foe:
        return side.is_faced
    return quantity.burden and side.case.startswith(("から", "によって"))


def _unnamed(scene: Scene, bag: Bag, quantity: Quantity, *, harms: bool) -> str:
    if any(test.of_foe and test.about and test.expression.startswith("value ") for test in scene.tests):
        return "foe"
    is_the_foes_pick = any(test.expression == "foe_picked" for test in scene.tests)
    if quantity.when in ("own_value", "value") and is_the_foes_pick and not bag.has("得る", "受ける"):
        return "foe" if harms else _either(scene, "self", "foe")
    of_foe = any(test.of_foe and test.about for test in scene.tests)
    if (
        of_foe
        and bag.has("その")
        and not quantity.burden
        and not any(test.about and not test.of_foe and test.expression for test in scene.tests)
    ):
        return "foe" if harms else _either(scene, "self", "foe")
    is_a_price = bool(scene.is_a_drawback or scene.opening & {"ただし", "代わり", "反動"})
    is_continued = (
        scene.reading.previous is not None and not is_a_price and bool(scene.opening & {"さらに", "も"})
    )
    last = next(reversed(scene.own_rules or (scene.reading.rules if is_continued else [])), None)
    after_foe = last is not None and last.target.startswith("foe") and bool(last.when or scene.own_rules)
    is_alike = last is not None and _are_alike(last.when, quantity.when) and not is_a_price
    if last and not is_a_price and (company := _company(scene, quantity)):  # お互いの筋+5、耐+5
        return company if is_alike or "も" in scene.opening else _either(scene, company, "self")
    if last and after_foe and harms and ("も" in scene.opening or is_alike) and not bag.has("受ける"):
        return last.target  # 敵の基礎勝率を下げ、最終勝率も下げる
    if (
        harms
        and any(t.head == "その" for t in bag)
        and any(test.of_foe for test in scene.tests)
        and not quantity.burden
    ):
        return "foe"  # 敵が悪魔なら、その魔は下がる
    before = scene.reading.rules[-1:] if scene.reading.previous is not None and not last else []
    if harms and not is_a_price and any(r.target == "foe" and r.when == quantity.when for r in before):
        return _either(scene, "foe", "self")  # 敵の筋-5。耐-5。
    if harms and scene.reading.aims_at_a_foe and not bag.has("受ける"):
        return _either(scene, "foe", "self") if is_a_price or "使用" in scene.opening else "foe"
    if harms and "敵" in scene.opening:
        return "foe" if bag.has("その") else _either(scene, "foe", "self")
    is_given = bag.has("与える") and not (last and last.when == quantity.when and not last.target)
    if harms and of_foe and quantity.burden and not bag.has("その"):
        return ""  # 敵が魔を出した時、受けるダメージが増える
    follows_a_blow = any(rule.do in _BLOWS and not rule.target for rule in scene.own_rules[-1:])
    if harms and (of_foe or after_foe or is_given or follows_a_blow) and not bag.has("受ける"):
        return _either(scene, "foe", "self")
    is_listed = any(
        r.target == "foe" and r.when == quantity.when and r.own_test for r in scene.own_rules[-1:]
    )
    if is_listed and not (is_a_price or bag.has("得る", "受ける")):  # 敵の筋を下げ、耐を上げる
        return _either(scene, "self", "foe")
    return ""


def _company(scene: Scene, quantity: Quantity) -> str:
    """Whom the sentence's last statement was about, if that was both sides or its owner's companions."""
    rules = scene.own_rules
    targets = {rule.target for rule in rules if rule.part == rules[-1].part}
    if rules and rules[-1].when and ("all" in targets or {"", "foe"} <= targets):
        return "all"
    is_personal = scene.lexicon.language.moments[quantity.when].personal
    return next((each for each in ("allies", "ally", "sub") if is_personal and each in targets), "")


def _are_alike(one: str, other: str) -> bool:
    return one == other or (one.endswith(("rate", "hindered")) and other.endswith("rate"))


def _either(scene: Scene, *sides: str) -> str:
    return scene.forks.choose(*sides).replace("self", "")
