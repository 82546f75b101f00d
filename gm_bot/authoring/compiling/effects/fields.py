"""A clause that makes or clears a field."""

from gm_bot.authoring.compiling.clauses.amounts import take_amount
from gm_bot.authoring.compiling.clauses.model import Rule, Scene
from gm_bot.authoring.compiling.matching.wording import is_one_of
from gm_bot.authoring.compiling.words.tokens import GOAL_CASES, Bag, Unread
from gm_bot.authoring.compiling.words.vocabulary.abilities import CLEARING, REPLACING, SPREADING


def read_field(scene: Scene, bag: Bag, names: list[str]) -> None:
    """戦場に「霧」を展開する adds one to those that there are, and 戦場を「霧」にする replaces them."""
    is_of_the_field, amount = bool(bag.take("戦場")), take_amount(scene, bag)
    removes = bag.take_if(lambda token: is_one_of(token, (*CLEARING, "無効")))
    adds = [verb for verb in bag.take_if(lambda t: is_one_of(t, SPREADING)) if not (removes and verb.link)]
    is_a_goal = any(
        token.case in GOAL_CASES for token in bag.all if token.kind == "name" or token.means("状態")
    )
    replaces = is_of_the_field and bool(bag.take_if(lambda token: is_one_of(token, REPLACING)) or is_a_goal)
    bag.take_if(lambda token: token.head in ("周囲", "一帯", "周辺", "辺り"))
    bag.finish("状態", "扱う", "全員")
    if bag.negated or (removes and (is_a_goal or adds)):
        raise Unread
    if any(token.means("無効") for token in removes) and not (scene.reading.declared or scene.tests):
        raise Unread  # its owner may only be proof against it
    if removes:
        return scene.add(*(Rule("clear", target="field", name=name) for name in names or [""]))
    if len(names) != 1 or not (adds or replaces):
        raise Unread
    stacks = amount.expression if amount and amount.expression != "1" else ""
    made = Rule("status", target="field", name=names[0], amount=stacks)
    if adds or scene.lasts:  # after its span, what was there is back
        return scene.add(made)
    return scene.add(Rule("clear", target="field"), made)
