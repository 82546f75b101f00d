"""Reading one statement, by whichever reader understands all of it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from gm_bot.authoring.compiling.clauses.amendments import (
    read_amendment,
    read_unclear_narrowing,
)
from gm_bot.authoring.compiling.clauses.conditions import known_condition
from gm_bot.authoring.compiling.clauses.model import Scene, looked_at
from gm_bot.authoring.compiling.clauses.usage import read_usage
from gm_bot.authoring.compiling.effects.affinity import read_halving
from gm_bot.authoring.compiling.effects.changes import read_change
from gm_bot.authoring.compiling.effects.matches import read_matching
from gm_bot.authoring.compiling.effects.statuses import read_status
from gm_bot.authoring.compiling.effects.stock import read_deed
from gm_bot.authoring.compiling.effects.unstoppable import read_unstoppable
from gm_bot.authoring.compiling.effects.wounds import read_cover, read_falling_later, read_wound_penalty
from gm_bot.authoring.compiling.sentences.ornaments import (
    is_a_remark,
    without_ornaments,
)
from gm_bot.authoring.compiling.sentences.parts import Part, Role
from gm_bot.authoring.compiling.sentences.seams import end_of_a_change, ends_of_a_setting, ends_of_a_statement
from gm_bot.authoring.compiling.words.tokens import Bag, Token, Unread

_Reader = Callable[[Scene, Bag], None]
WIDE_READERS = (read_halving, read_wound_penalty, read_falling_later, read_cover)
"""What they read may run over several parts: 重傷でも、ペナルティは軽傷の分で済む."""
_READERS = (
    read_deed,
    *WIDE_READERS,
    read_unstoppable,
    read_amendment,
    read_usage,
    read_status,
    read_matching,
    read_change,
    read_unclear_narrowing,
)
_VERBS = ("上げる", "下げる", "軽減", "与える", "受ける", "得る", "回復", "消費", "ダメージ", "付ける")


def read_statement(scene: Scene, tokens: Sequence[Token]) -> bool:
    """As it stands; or without its colour; or with a condition, or a second statement, inside it."""
    if by_any_reader(scene, tokens):
        return True
    if len(plain := without_ornaments(scene.lexicon, tokens)) < len(tokens):
        return read_statement(scene, plain)
    if (end := end_of_a_change(tokens)) and is_a_remark(scene.lexicon, tokens[end:]):
        return read_statement(scene, _up_to(tokens, end))
    return _read_after_a_setting(scene, tokens) or _read_as_two(scene, tokens)


def _up_to(tokens: Sequence[Token], end: int) -> list[Token]:
    return [*tokens[: end - 1], replace(tokens[end - 1], case="")]


def _read_after_a_setting(scene: Scene, tokens: Sequence[Token]) -> bool:
    tests = scene.tests
    for at in ends_of_a_setting(tokens):
        with suppress(Unread):
            own = known_condition(scene, tokens[:at])
            # 1セット目は…、2セット目は…: it is the other case of the one before.
            others = [test for test in tests if scene.own_rules and looked_at([test]) & looked_at(own)]
            scene.tests = [*(test for test in tests if test not in others), *own]
            if own and by_any_reader(scene, tokens[at:]):
                return True
    scene.tests = tests
    return False


def _read_as_two(scene: Scene, tokens: Sequence[Token]) -> bool:
    before = scene.reading.copy()
    for at in ends_of_a_statement(tokens):
        if by_any_reader(scene, _up_to(tokens, at)):
            scene.part += 1
            if read_statement(scene, tokens[at + tokens[at].means("かつ") :]):
                return True
            scene.reading = before
            break
    return False


def by_any_reader(scene: Scene, tokens: Sequence[Token], readers: Sequence[_Reader] = _READERS) -> bool:
    scene.statement = tokens
    for reader in readers:
        reading, tests, doubts = scene.reading.copy(), scene.tests, list(scene.forks.doubts)
        try:
            reader(scene, Bag(tokens))
        except Unread:
            scene.reading, scene.tests, scene.forks.doubts = reading, tests, doubts
            continue
        scene.tests = tests
        return True
    return False


def with_shared_verb(part: Part, rest: Sequence[Part]) -> list[Token]:
    """【筋】を5、【耐】を10上げる"""
    tokens = part.tokens
    if not tokens or tokens[-1].kind != "figure" or tokens[-1].link:
        return tokens
    is_bare = len(Bag(tokens).rest) == 1  # 軽傷なら10、重傷なら20を基礎勝率に加える
    if tokens[-1].is_signed and not is_bare:
        return tokens
    for other in (each for each in rest[:8] if each.role is Role.DO or not is_bare):
        figures = [at for at, token in enumerate(other.tokens) if token.kind == "figure"]
        if other.role is not Role.DO or not (figures or is_bare):
            break
        if tail := other.tokens[figures[-1] + 1 if figures else 0 :]:
            return [*tokens, *tail] if any(token.means(*_VERBS) for token in tail) else tokens
    return tokens
