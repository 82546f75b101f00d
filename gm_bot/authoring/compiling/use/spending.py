"""Spending and gaining a counter with any verb, named or not: 宝石を2個砕いて, 1発減り, ひとつ灯る."""

from collections.abc import Sequence
from dataclasses import replace

from gm_bot.authoring.compiling.sentences.lines import Line
from gm_bot.authoring.compiling.words.tokens import Token
from gm_bot.authoring.compiling.words.vocabulary.changes import RISING
from gm_bot.grammar.predicates import Link

_PAYING = ("消費", "使用")
_LOSING = ("取り除く", "失う", "下げる")
_OF_USING = ("使用", "発動", "任意", "コスト")


def with_its_spending(lines: Sequence[Line], name: str, *, starts_empty: bool) -> list[Line]:
    """Any verb can be a price only until one sentence has named the price."""
    is_paid = any(_plain_price(line.tokens, name) for line in lines)
    made = []
    for line in lines:
        tokens, at = line.tokens, _first_count(line.tokens, name)
        if at is not None and _is_a_price(tokens, at, any_verb=not (is_paid or starts_empty)):
            tokens, is_paid = _with_verb(tokens, at, name, "消費"), True
        elif at is not None and starts_empty and _is_a_gain(tokens, at):
            tokens = _with_verb(tokens, at, name, "得る")
        made.append(replace(line, tokens=tokens))
    return made


def _plain_price(tokens: Sequence[Token], name: str) -> bool:
    return any(token.head == name for token in tokens) and any(
        token.means("消費", "コスト") for token in tokens
    )


def _first_count(tokens: Sequence[Token], name: str) -> int | None:
    """Where a count of it stands before a verb: 宝石を2個…, or a bare 2個… that can count nothing else."""
    for at, figure in enumerate(tokens[:-1]):
        if figure.kind != "figure" or not figure.word.isdigit() or figure.case not in ("", "を", "ずつ"):
            continue
        before, verb = tokens[at - 1] if at else None, tokens[at + 1]
        if before and before.head == name and figure.unit in ("", "個", "点"):
            return None if verb.negated or verb.passive else at
        is_bare = before is None or before.link or before.comma or before.means("こと")
        if is_bare and (figure.unit == "個" or (figure.unit in ("", "点") and verb.means("消費"))):
            return None if verb.negated or verb.passive else at
    return None


def _is_a_price(tokens: Sequence[Token], at: int, *, any_verb: bool) -> bool:
    """Nothing but the declaration comes before it."""
    verb = tokens[at + 1]
    before = [token for token in tokens[:at] if not (token.is_light or token.word == "self")]
    before = before[:-1] if before and before[-1] is tokens[at - 1] and not before[-1].link else before
    if verb.past or not all(token.kind == "uses" or token.means(*_OF_USING) for token in before):
        return False
    goes_on = verb.link in (Link.AND, Link.CONDITION) or (verb.link is Link.NOUN and tokens[-1] is not verb)
    is_with_use = goes_on or any(token.means(*_OF_USING) for token in tokens[:at])
    is_any = any_verb and verb.kind == "unknown" and verb.link is not None and not RISING.search(verb.word)
    return verb.means(*_PAYING) or (is_with_use and (verb.means(*_LOSING) or is_any))


def _is_a_gain(tokens: Sequence[Token], at: int) -> bool:
    """What starts at 0 and is counted whenever something happens can only be growing."""
    recurs = any(token.kind == "time" or token.head in ("度", "たび", "ごと") for token in tokens[:at])
    verb = tokens[at + 1]
    grows = verb.kind == "unknown" and verb.conjugates and tokens[at - 1].case != "を"
    return (recurs or "度" in tokens[at - 1].auxiliaries) and (grows or verb.means("得る", "累積", "上げる"))


def _with_verb(tokens: Sequence[Token], at: int, name: str, word: str) -> list[Token]:
    noun = [] if at and tokens[at - 1].head == name else [Token("name", name, name, case="を")]
    verb = replace(tokens[at + 1], kind="term", word=word, head=word, unit="")
    rest = tokens[at + 2 :]
    if [token.head for token in rest[1:]] == ["発動"] and rest[0].head in ("ごと", "たび", "度"):
        verb, rest = replace(verb, link=Link.AND), rest[1:]  # 1つ消費するごとに発動
    return [*tokens[:at], *noun, tokens[at], verb, *rest]
