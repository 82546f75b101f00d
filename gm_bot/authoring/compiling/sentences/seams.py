"""Where a statement that cannot be read whole may hold a condition, or another statement."""

from collections.abc import Sequence
from dataclasses import replace

from gm_bot.authoring.compiling.sentences.parts import Part, Role
from gm_bot.authoring.compiling.words.tokens import Token
from gm_bot.grammar.predicates import Link

_SETTINGS = (
    "手",
    "比較",
    "前半",
    "後半",
    "優位",
    "劣位",
    "引分",
    "以上",
    "以下",
    "未満",
    "軽傷",
    "重傷",
    "負傷",
)
_SETTING_CASES = ("", "は", "の", "で", "に", "では", "での", "には", "も", "からは", "から")
_DONE = ("ダメージ", "回復", "上げる", "下げる", "軽減", "無効", "取り除く", "付ける", "補正")


def ends_of_a_setting(tokens: Sequence[Token]) -> list[int]:
    """2セット目は|全手-3; 敵が敏を選んだ|手の数値は-5. The latest first."""
    last = max((at for at, token in enumerate(tokens) if not token.is_light), default=0)
    last = min(
        [last, *(at for at, token in enumerate(tokens) if token.kind == "unknown" and token.case == "と")]
    )
    return [
        at
        for at in range(last, 0, -1)
        if (tokens[at - 1].means(*_SETTINGS) and tokens[at - 1].case in _SETTING_CASES)
        or (tokens[at - 1].comma and tokens[at - 1].link in (None, Link.END) and not tokens[at - 1].case)
        or (tokens[at - 1].link is Link.NOUN and tokens[at - 1].past and tokens[at].means("手の数値"))
    ]


def ends_of_a_statement(tokens: Sequence[Token]) -> list[int]:
    """基礎勝率+10と|勝率補正+10; 敵に2ダメージ|自分に1ダメージ"""
    return [at for at in range(2, len(tokens) - 1) if _ends_one(tokens[at - 1]) and _begins_one(tokens[at])]


def _ends_one(token: Token) -> bool:
    if token.kind == "figure":
        return token.case in ("", "と", "・", "や") and not token.past
    if token.comma and token.link is Link.AND:
        return True
    return token.means(*_DONE) and token.case in ("", "と") and not token.past and token.link is not Link.AND


def _begins_one(token: Token) -> bool:
    return token.kind in ("side", "stat", "name") or (token.kind == "term" and not token.conjugates)


def end_of_a_change(tokens: Sequence[Token]) -> int:
    """数値に+10|をお願いします. It is 0 unless the change names its subject and has a sign."""
    at = next((at for at, token in enumerate(tokens[:-1]) if token.is_signed), 0)
    is_plain = tokens[at].case in ("", "を") or (at and tokens[at - 1].case == "も")
    names_it = any(token.kind in ("stat", "term") and not token.is_light for token in tokens[:at])
    return at + 1 if is_plain and names_it and not tokens[at].negated else 0


def with_statements_apart(pieces: Sequence[Part]) -> list[Part]:
    """勝ったらダメージ+2|負けたら…: with no comma, a statement runs into the next condition."""
    made: list[Part] = []
    for part in pieces:
        tokens = part.tokens
        end = next((at for at in range(2, len(tokens)) if _starts_afresh(tokens, at)), 0)
        if part.role is not Role.DO and end:
            made += [Part(Role.DO, tokens[:end]), replace(part, tokens=tokens[end:])]
        elif made and _waits_for_its_verb(made[-1], part):
            made[-1] = Part(Role.DO, [*made[-1].tokens, *tokens])
        else:
            made.append(part)
    return made


def _starts_afresh(tokens: Sequence[Token], at: int) -> bool:
    if tokens[at].means("ただし"):
        return any(token.kind == "figure" for token in tokens[:at])
    return _is_a_last_figure(tokens[at - 1]) and not tokens[at].means("以上", "以下", "未満", "高い", "低い")


def _waits_for_its_verb(first: Part, second: Part) -> bool:
    """ラウンド数×4%を、|基礎勝率に加える"""
    last = first.tokens[-1]
    is_open = last.kind == "figure" and not last.link and last.case == "を"
    are_statements = first.role is second.role is Role.DO
    return are_statements and is_open and not any(token.kind == "figure" for token in second.tokens)


def _is_a_last_figure(token: Token) -> bool:
    return token.is_signed and not token.case and token.link in (None, Link.END)
