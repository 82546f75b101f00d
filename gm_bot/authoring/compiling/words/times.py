"""Times that are told in several words: 第4ラウンドの開始時, 戦闘が終わったら, ダメージは1回ごとに."""

from collections.abc import Sequence
from dataclasses import replace

from gm_bot.authoring.compiling.words.tokens import Token
from gm_bot.authoring.compiling.words.vocabulary.lists import words

_EDGES = dict.fromkeys(words("開始 始まる 始まり 始め 初め 冒頭 頭"), "start") | dict.fromkeys(
    words("終了 終わる 終わり 終える 終結 決着"), "end"
)
_PERIODS = {"戦闘": "battle", "ラウンド": "round", "サイクル": "round"}


def with_times(tokens: Sequence[Token]) -> list[Token]:
    made: list[Token] = []
    for token in tokens:
        before = made[-1] if made else None
        edge = _EDGES.get(token.word) if _is_a_point_in_time(token) else None
        if before and edge and _is_a_round(before):
            made.append(replace(token, kind="time", word=f"round_{edge}", unit=""))
        elif before and edge and before.means(*_PERIODS) and before.case in ("が", "を", "の", ""):
            word, text = f"{_PERIODS[before.word]}_{edge}", before.text + token.text
            made[-1] = replace(token, kind="time", word=word, text=text, unit="")
        elif edge == "end" and len(made) > 1 and made[-2].means("戦闘") and made[-1].means("勝利", "敗北"):
            made.append(replace(token, kind="time", word="battle_end", unit=""))  # 戦闘に勝って終えたら
        elif before and (token.word, token.unit) == ("1", "回") and _is_a_hit(before, token, tokens):
            made.append(replace(token, kind="term", word="手", unit=""))
        else:
            made.append(token)
    return made


def _is_a_point_in_time(token: Token) -> bool:
    """Not 終わるまで, 開始から or 終わらない."""
    return token.kind == "unknown" and not (token.negated or "まで" in token.case or "から" in token.case)


def _is_a_round(token: Token) -> bool:
    names_one = (token.kind == "ordinal" and token.word.startswith("round")) or token.kind == "delay"
    is_this_one = token.kind in ("span", "every") and token.word == "round"
    return (names_one or is_this_one) and token.case in ("の", "が", "")


def _is_a_hit(before: Token, once: Token, tokens: Sequence[Token]) -> bool:
    """受けるダメージを1回につき…"""
    following = tokens[tokens.index(once) + 1 :][:1]
    is_each = once.case == "につき" or any(token.head in ("ごと", "毎") for token in following)
    return is_each and before.means("受けるダメージ", "与えるダメージ")
