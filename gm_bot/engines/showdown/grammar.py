"""The phrases for tokens and 決意: `決意で回復`, and with a condition, `40以上は無効化`."""

import re
from collections.abc import Mapping, Sequence

from gm_bot.anka.phrases import any_of
from gm_bot.anka.text import possessive
from gm_bot.engines.reading import Refused
from gm_bot.engines.showdown.commands import POOL_NAMES, Condition, Kind, Pool, Reaction
from gm_bot.engines.showdown.rules import Action
from gm_bot.language import phrase, term

VERBS: dict[Kind, tuple[str, ...]] = {
    "nullify": ("無効化", "無効"),
    "heal": ("回復",),
    "replace": ("変更", "差し替え", "差替", "置き換え", "変える"),
    "skip": ("スキップ", "飛ばす"),
    "cut": ("中断", "仕切り直し"),
    "retreat": ("撤退", "離脱", "逃げる"),
    "boost": ("奮起",),
    "seal": ("封印",),
    "disclose": ("開示",),
    "ask": ("確認",),
}
"""The first of each is the one that prompts teach."""
KEYWORDS = (*(word for words in VERBS.values() for word in words), "決意", "特典", "シート", "標的", "パス")
LETTERS = "ABCDEFGHI"
"""What a fighter's 決意 are called. Numbers would be taken for the six uses."""
SLOT = r"[1-6](?:[手番つ]目|[):.](?![0-9]))"

_ALWAYS_BY_RESOLVE = ("skip", "cut", "retreat", "boost")
_NEVER_BY_RESOLVE = ("nullify", "seal", "disclose", "ask")
_IF = "ならば?|の?(?:とき|時)は?"
_POOL = "hp|体力|精神力?"


class Grammar:
    def __init__(self, action_words: Mapping[str, Sequence[str]]) -> None:
        self._actions = {Action(name): any_of(words, spaced=False) for name, words in action_words.items()}
        action = any_of([word for words in action_words.values() for word in words], spaced=False)
        verb = {kind: any_of(words, spaced=False) for kind, words in VERBS.items()}
        conditions = (
            rf"(?:ダメージが?)?(?P<damage>[0-9]{{1,6}})(?:点|ダメージ)?以上(?:のダメージ)?(?:{_IF}|は|を)",
            rf"(?P<low>{_POOL})が? ?(?P<level>-?[0-9]{{1,6}})以下(?:{_IF}|で)",
            rf"(?P<losing>負ける|負けそうな?|敗北する|倒れる|やられる|致命傷)(?:{_IF}|ら|は)",
            rf"(?:自分の)?(?P<own>{action})に(?P<met>{action})(?:{_IF}|が来たら)",
            rf"(?:相手|敵)[がの](?P<foe>{action})(?:{_IF}|は)",
            rf"自分[がの](?P<mine>{action})(?:{_IF})",
            rf"(?P<at>[1-6])(?:手目|\) ?)(?:{_IF})",
        )
        bodies = (
            rf"(?:(?P<pool>{_POOL})を? ?)?(?P<heal>{verb['heal']})",
            rf"(?:(?P<slot>{SLOT}) ?[をは]?)?(?P<action>{action})に(?P<replace>{verb['replace']})",
            rf"(?P<seal>{verb['seal']})[: ]+(?P<name>[^、,。/]+)",
            *(
                rf"(?P<{kind}>{verb[kind]})"
                for kind in ("nullify", "skip", "cut", "retreat", "boost", "disclose", "ask")
            ),
        )
        self._phrase = re.compile(
            rf"(?:(?:{'|'.join(conditions)})[、, ]*)?"
            r"(?:(?:(?P<resolve>決意(?: ?(?P<letter>[a-i])(?![a-z]))?)|(?P<token>特典|優位|トークン))"
            r"(?:を使って|使用で?|消費で?|で)[、, ]*)?"
            rf"(?:{'|'.join(bodies)})"
        )
        self.pattern = re.sub(r"\(\?P<\w+>", "(?:", self._phrase.pattern)

    def action(self, text: str | None) -> Action | None:
        return next(
            (action for action, words in self._actions.items() if re.fullmatch(words, text or "")), None
        )

    def reaction(self, text: str) -> Reaction:
        """`text` matches `pattern`. 決意 is never spent where a token would do, unless it is named."""
        found = self._phrase.fullmatch(text)
        assert found is not None
        kind = next(kind for kind in VERBS if found[kind])
        if (found["token"] and kind in _ALWAYS_BY_RESOLVE) or (
            found["resolve"] and kind in _NEVER_BY_RESOLVE
        ):
            raise Refused(
                phrase(
                    "showdown.refused.wrong_means",
                    order=term(VERBS[kind][0]),
                    means=term("特典" if found["token"] else "決意"),
                )
            )
        action = self.action(found["action"])
        return Reaction(
            kind,
            by_resolve=bool(found["resolve"]) or kind in _ALWAYS_BY_RESOLVE,
            pool=_pool(found["pool"] or (found["low"] if kind == "heal" else None)),
            action=action,
            slot=int(found["slot"][0]) if found["slot"] else None,
            name=found["name"] and found["name"].strip(),
            when=self._condition(found),
            burns=(LETTERS.index(found["letter"].upper()),) if found["letter"] else (),
        )

    def _condition(self, found: re.Match[str]) -> Condition | None:
        if found["damage"]:
            return Condition("damage", int(found["damage"]))
        if pool := _pool(found["low"]):
            return Condition(pool, int(found["level"]))
        if found["at"]:
            return Condition("slot", int(found["at"]))
        own, foe = self.action(found["own"] or found["mine"]), self.action(found["met"] or found["foe"])
        return (
            Condition("meets", 0, own, foe)
            if own or foe
            else Condition("losing")
            if found["losing"]
            else None
        )


def _pool(word: str | None) -> Pool | None:
    return None if word is None else "sanity" if word.startswith("精神") else "hp"


def word_reaction(reaction: Reaction) -> str:
    """In words that read back as the same order."""
    order, action = term(VERBS[reaction.kind][0]), term(reaction.action or "")
    if reaction.kind == "heal" and reaction.pool:
        order = phrase("showdown.order.heal", pool=term(POOL_NAMES[reaction.pool]))
    elif reaction.kind == "replace":
        order = (
            phrase("showdown.order.replace_slot", slot=reaction.slot, action=action)
            if reaction.slot
            else phrase("showdown.order.replace", action=action)
        )
    elif reaction.kind == "seal":
        order = phrase("showdown.order.seal", ability=possessive(reaction.name or ""))
    if reaction.by_resolve:
        order = (
            phrase("showdown.order.by_lettered_resolve", letter=LETTERS[reaction.burns[0]], order=order)
            if reaction.burns
            else phrase("showdown.order.by_resolve", order=order)
        )
    if (when := reaction.when) is None:
        return order
    kind = when.kind if when.kind != "meets" or (when.own and when.foe) else "own" if when.own else "foe"
    return phrase(
        f"showdown.order.if.{kind}",
        order=order,
        number=when.number,
        own=term(when.own or ""),
        foe=term(when.foe or ""),
    )
