"""One typed clause as effects: at which moment it works, and for how long."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gm_bot.authoring.compiling.clauses.model import (
    OF_A_STAT,
    Reading,
    Rule,
    Test,
    all_of,
    is_one_comparison,
    shared_moments,
)
from gm_bot.authoring.compiling.words.tokens import Unread
from gm_bot.plugin.abilities.language import LASTING, Language
from gm_bot.plugin.guides.glossary import Glossary
from gm_bot.plugin.guides.guide import Tree

_TO_THE_END = ("battle", "onward")
_OVERTURNED = {
    ("引分", "", "at_least", ""): "drew and difference < 0",
    ("引分", "", "at_most", "foe"): "drew and difference < 0",
    ("引分", "", "set", ""): "drew and difference != 0",
    ("優位", "", "set", ""): "won and difference <= 0",
    ("優位", "value == 劣位", "set", ""): "won and difference < 0",
    ("優位", "value == 引分", "set", ""): "won and difference == 0",
}
_AS_COMPARED = {"won": "value == 優位", "drew": "value == 引分", "lost": "value == 劣位"}
_MAY_CHANGE = re.compile(r"\.(?:wounds|damage|remaining)")
_RATES = ("base_rate", "final_rate", "rate_floor")
_ONLY_A_LOSERS = ("rerolls", "lp_loss", "survives")


class Uncounted(Unread):
    """The text does not say whether a change counts each time that its trigger comes, or once."""


@dataclass(frozen=True)
class Timing:
    reading: Reading
    language: Language
    glossary: Glossary

    def effects(self, rule: Rule, number: int) -> list[Tree]:
        """Raises Unread if no moment can do what the rule says."""
        rule = self._over_the_round(rule)
        times = max((test.times for test in rule.tests), default=0)
        if times and rule.when not in _RATES:
            raise Unread
        if not rule.when or self.language.moments[rule.when].kind == "event":
            return [self._action(rule)]
        rule = self._before_it_is_overturned(self._from_the_start(rule))
        if rule.when == "outcome" and rule.most_times:
            return self._so_many_results(rule, number)
        moments = shared_moments(rule.tests)
        if moments is None or (rule.when in moments and not self._outlasts_its_trigger(rule, moments)):
            return [self._value(rule)]
        return self._after_a_trigger(rule, number)

    def _is_declared(self, rule: Rule) -> bool:
        return self.reading.declared and not rule.always

    def _over_the_round(self, rule: Rule) -> Rule:
        """What never happens is untrue of every comparison, and only the rate comes after them all."""
        picks = self.glossary.picks
        hands = [t for t in rule.tests if t.expression and (t.at or t.expression.startswith("hand"))]
        if not picks or rule.repeats or len(hands) != 1:
            return rule
        if picks.crossed and rule.when not in _RATES:
            return rule  # it is about the pick in hand
        among, is_a_hands = hands[0].among, rule.when in (*OF_A_STAT, "outcome")
        if among == "some" and is_a_hands:
            raise Unread  # in that comparison, or in all of them?
        if among in ("", "some") or (among == "otherwise" and is_a_hands):
            return rule
        if picks.crossed and self._is_declared(rule) and not rule.looks_back:
            raise Unread  # in the pick that it comes with, or in the whole round?
        each = replace(hands[0], times=self.glossary.hands[2])
        return replace(rule, tests=tuple(each if test is hands[0] else test for test in rule.tests))

    def _before_it_is_overturned(self, rule: Rule) -> Rule:
        """条件：劣位の時 over 引分にする is about the result that it changes."""
        if rule.when != "outcome" or not self.glossary.ranks or rule.lingers or rule.delay or rule.target:
            return rule
        over_all = (*self.reading.gates, *self.reading.heading)
        tests = [
            Test(_AS_COMPARED[test.expression], ("outcome",))
            if test in over_all and test.tally and test.expression in _AS_COMPARED
            else test
            for test in rule.tests
        ]
        return replace(rule, tests=tuple(tests))

    def _event(self, moments: Sequence[str]) -> str:
        return next((when for when in moments if self.language.moments[when].kind == "event"), "")

    def _outlasts_its_trigger(self, rule: Rule, moments: Sequence[str]) -> bool:
        """優位を取ると、以後…. A declaration's own round needs no trigger."""
        own_round = self._is_declared(rule) and rule.lasts == "round" and not rule.repeats
        return (
            rule.lingers and bool(rule.lasts or rule.delay) and bool(self._event(moments)) and not own_round
        )

    def _from_the_start(self, rule: Rule) -> Rule:
        """戦闘開始時、基礎勝率+10% simply holds."""
        if self._is_declared(rule) and not rule.repeats:  # and so does 宣言した時点で
            rule = replace(rule, tests=tuple(test for test in rule.tests if test != Test(at=("declared",))))
        start = next((test for test in rule.tests if test.at in (("battle_start",), ("round_start",))), None)
        if start is None or rule.repeats or any("chance(" in test.expression for test in rule.tests):
            return rule
        tests, lasts = tuple(test for test in rule.tests if test is not start), rule.lasts
        if start.at == ("round_start",):
            if lasts not in ("", "round") and not self._is_declared(rule):
                raise Unread
        elif self._is_declared(rule):
            raise Unread
        elif any(_MAY_CHANGE.search(test.expression) for test in tests):
            return rule  # 戦闘開始時に無傷なら is judged then, and not again
        elif lasts not in ("", *_TO_THE_END):
            tests, lasts = (*tests, Test(f"round <= {lasts}" if lasts.isdigit() else "round == 1")), ""
        return replace(rule, tests=tests, lasts=lasts, lingers=False)

    def _action(self, rule: Rule) -> Tree:
        moments = shared_moments(rule.tests)
        if moments is not None:
            when = self._event(moments)
        elif rule.per == "(round - 1)":  # ラウンドが経過するごとに
            rule, when = replace(rule, per=""), self.glossary.round_end
        else:
            when = rule.when or ("round_start" if rule.delay else "declared")
        if not when or rule.when not in ("", when) or (rule.most_times and not rule.per):
            raise Unread
        declared = self._is_declared(rule)
        if rule.do in LASTING:
            lasts = "" if rule.lasts in _TO_THE_END else rule.lasts
            if rule.delay == "1" and when == self.glossary.round_end and not (rule.lasts or declared):
                return self._effect(replace(rule, delay=""), when, "2")  # this round's end, and the next
            return self._effect(rule, when, lasts)
        if declared and when != "declared":
            return self._effect(
                rule, when, self._wait_for_the_end(rule) if when == "battle_end" else rule.lasts
            )
        if rule.delay or rule.lasts not in ("", "round", *(() if declared else _TO_THE_END)):
            raise Unread
        return self._effect(rule, when)

    def _wait_for_the_end(self, rule: Rule) -> str:
        """However many rounds the battle takes, unless it has a span that is no other effect's."""
        is_anothers = any(
            (each.sentence, each.lasts) == (rule.sentence, rule.lasts)
            and "battle_end" not in (each.when, *(shared_moments(each.tests) or ()))
            for each in self.reading.rules
        )
        if rule.lasts and not is_anothers:
            return rule.lasts
        return "" if self.reading.keys.get("lasts") in _TO_THE_END else "battle"

    def _value(self, rule: Rule) -> Tree:
        each_time_it_holds = rule.repeats and rule.tests and not shared_moments(rule.tests)
        if not rule.per and (rule.most_times or each_time_it_holds):
            raise Unread
        if self._is_declared(rule):
            return self._effect(rule, rule.when, rule.lasts)
        # What is always on cannot outlast its condition, and pays for one moment at a time.
        may_end = not all(re.fullmatch(r"round >=? \d+", test.expression) for test in rule.tests)
        outlasts = rule.delay or rule.lasts.isdigit() or (rule.lasts in _TO_THE_END and may_end)
        once_a_round = rule.lasts == "round" and not self.language.moments[rule.when].per_hand
        if outlasts or (rule.lasts and self.reading.priced and not (rule.always or once_a_round)):
            raise Unread
        return self._effect(rule, rule.when)

    def _after_a_trigger(self, rule: Rule, number: int) -> list[Tree]:
        """Something that happens at one moment changes a value at another. A status keeps the count."""
        moments = shared_moments(rule.tests) or ()
        is_before_the_end = rule.when == "escape_cost" and self.glossary.round_end in moments
        event = self.glossary.round_end if is_before_the_end else self._event(moments)
        if not event or rule.per or (rule.repeats and rule.do != "add"):
            raise Unread
        lasts = self._life(rule, event)
        comes_once = event == "battle_start" or rule.delay or (event, lasts) == ("round_start", "round")
        comes_once = (
            comes_once
            or any(test.times for test in rule.tests)
            or (lasts == "round" and self._is_one_comparison(rule))
        )
        if rule.repeats is None and rule.do == "add" and not comes_once:
            raise Uncounted
        if rule.repeats and lasts.isdigit():
            raise Unread  # each new stack would prolong the others
        if lasts == "round" and (tallied := self._tallied(rule)):
            return [self._effect(tallied, rule.when)]
        name = self._status_name(number)
        mark = Rule("status", tests=rule.tests, name=name, always=rule.always, unstoppable=rule.unstoppable)
        count = f"self.status('{name}')"
        marked = replace(rule, tests=(), per=count) if rule.repeats else replace(rule, tests=(Test(count),))
        if times := max(test.times for test in rule.tests):
            marked = replace(rule, tests=(Test(f"{count} >= {times}"),))
        elif "difference" in rule.amount:  # the status keeps the figure until the rate is worked out
            if not (rule.repeats or self._is_one_comparison(rule)) or rule.do != "add":
                raise Unread
            mark = replace(mark, amount=rule.amount, rounds_down=rule.rounds_down)
            marked = replace(rule, tests=(), amount=count)
        return [
            self._effect(replace(mark, always=mark.always or rule.looks_back), event, lasts),
            self._effect(replace(marked, delay="", always=not rule.looks_back), rule.when),
        ]

    def _status_name(self, number: int) -> str:
        return "".join(filter(str.isalnum, self.reading.name))[:36] + (str(number + 1) if number else "")

    def _so_many_results(self, rule: Rule, number: int) -> list[Tree]:
        """劣位を1つ引分にする takes the round's first. A status counts the results that were overturned."""
        free, picks = replace(rule, most_times=""), self.glossary.picks
        if picks and picks.crossed and self._is_declared(rule) and not rule.lasts:
            return [self._value(free)]
        is_a_case = any(test.expression.startswith("value ==") for test in rule.tests)
        if rule.do == "set" and not (is_a_case or rule.own_test):
            raise Unread
        overturned = _OVERTURNED.get((rule.amount, rule.own_test, rule.do, rule.target))
        if not overturned or rule.lasts not in ("", "round") or rule.delay:
            raise Unread
        name, always = self._status_name(number), not self._is_declared(rule)
        room = Test(f"self.status('{name}') < {rule.most_times}")
        mark = Rule("status", tests=(Test(overturned),), name=name, always=always)
        return [self._value(replace(free, tests=(*rule.tests, room))), self._effect(mark, "result", "round")]

    def _is_one_comparison(self, rule: Rule) -> bool:
        expressions = (test.expression for test in rule.tests)
        return bool(self.glossary.picks) and is_one_comparison(self.glossary, expressions)

    def _life(self, rule: Rule, event: str) -> str:
        """How long the trigger's mark lasts; blank for the whole battle."""
        of_a_hand, value = self.language.moments[event].per_hand, self.language.moments[rule.when]
        if rule.delay:
            if (event, rule.delay, rule.lasts) != (self.glossary.round_end, "1", ""):
                raise Unread
            return "2"
        if rule.lasts in _TO_THE_END:
            return ""
        if rule.lasts == "set" or (rule.lasts and event == self.glossary.round_end):
            raise Unread
        if rule.lasts:
            return rule.lasts
        if (event, rule.when) == (self.glossary.round_end, "escape_cost") and self.glossary.picks:
            return "round"  # the loser's escape follows at once
        if of_a_hand and value.kind == "value" and not value.per_hand:
            return "round"
        if event == "battle_start" or (not of_a_hand and (rule.repeats or self.reading.adds_up)):
            return ""
        if event != "round_start":
            raise Unread
        return "round"

    def _tallied(self, rule: Rule) -> Rule | None:
        """The engine counts a round's results anyway."""
        triggers = [test for test in rule.tests if test.at and test.expression]
        if len(triggers) != 1 or (self._is_declared(rule) and not rule.looks_back):
            return None
        tally, others = triggers[0].tally, tuple(test for test in rule.tests if not test.at)
        if any(test.expression.startswith("hand") for test in others) or "difference" in rule.amount:
            return None
        if tally not in self.language.moments[rule.when].names:
            return None
        if rule.repeats:
            return replace(rule, tests=others, per=tally)
        return replace(rule, tests=(*others, Test(f"{tally} >= 1")))

    def _effect(self, rule: Rule, when: str, lasts: str = "") -> Tree:
        do, amount = _amount(rule)
        given = ("won" if rule.target == "foe" else "lost") if when in _ONLY_A_LOSERS else None
        tests = [test.expression for test in rule.tests if test.expression != given]
        effect: Tree = {
            "when": when,
            "if": all_of([*tests, rule.own_test]),
            "target": rule.target,
            "do": do,
            "amount": amount,
            "name": rule.name,
            "match": rule.match,
            "lasts": lasts.replace("onward", "battle"),
            "delay": rule.delay,
            "always": "true" if rule.always and (self.reading.declared or self.reading.priced) else "",
            "priority": rule.priority,
            "unstoppable": "true" if rule.unstoppable else "",
        }
        return {key: value for key, value in effect.items() if value not in ("", None)}


def _amount(rule: Rule) -> tuple[str, str]:
    """With its operation, since only `set` can round a product down."""
    amount = rule.amount
    if rule.do == "multiply" and (rule.per or rule.most):
        raise Unread
    if rule.do == "multiply" and rule.rounds_down:
        return "set", f"floor(value * {amount})"
    if rule.per:
        count = f"min({rule.most_times}, {rule.per})" if rule.most_times else rule.per
        amount = count if amount in ("", "1") else f"{_grouped(amount)} * {count}"
    if "/" in amount.replace("//", "") and (rule.rounds_down or rule.lowers):
        amount = f"{'floor' if rule.rounds_down else 'ceil'}({amount})"
    if rule.most:
        amount = f"min({rule.most}, {amount})"
    return rule.do, f"-{_grouped(amount)}" if rule.lowers else amount


def _grouped(amount: str) -> str:
    return f"({amount})" if "+" in amount or "-" in amount else amount
