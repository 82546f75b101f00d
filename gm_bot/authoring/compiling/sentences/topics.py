"""A statement may begin before its condition: 基礎勝率は、重傷の間…"""

from collections.abc import Sequence

from gm_bot.authoring.compiling.words.tokens import Token

_HOWEVER = ("どれ", "どんな", "いくら", "いかに")
_FIGURES = ("率", "ダメージ", "値", "補正")


def end_of_a_topic(run: Sequence[Token], *, counts: bool) -> int:
    """How many of these words are the statement's. `counts` says that they end in につき or ごとに."""
    for at, token in enumerate(run[:-1]):
        if _is_a_figure(token) and _is_left_hanging(token, run[at + 1 :], counts=counts):
            return at + 1
    return 0


def gapped(topic: Token, following: Sequence[Token]) -> list[Token]:
    """奇数ラウンドには筋が、偶数ラウンドには敏が、5上がる: the predicate that the two share."""
    if not (_is_a_figure(topic) and topic.comma and topic.case in ("が", "を", "に")):
        return []
    twins = (at for at, token in enumerate(following) if _is_a_figure(token) and token.case == topic.case)
    rest = following[next(twins, len(following)) + 1 :]
    return [] if any(token.link for token in rest[:-1]) else list(rest)


def _is_a_figure(token: Token) -> bool:
    is_a_term = token.kind == "term" and token.word.endswith(_FIGURES) and not token.is_light
    return (token.kind == "stat" or is_a_term) and not token.link


def _is_left_hanging(topic: Token, rest: Sequence[Token], *, counts: bool) -> bool:
    if topic.case and rest[0].head in _HOWEVER and rest[-1].means("高い", "低い"):  # 勝率がどれだけ低くても
        return True
    if counts and topic.case and _is_each_hand(rest):  # ダメージが1手ごとに
        return True
    if topic.case == "に":  # 勝率に、令呪1画につき
        return topic.word.endswith("率") and (topic.comma or counts)
    if topic.case == "を":  # 敵の数値を、「毒」1つにつき
        return topic.comma and not any(each.link for each in rest)
    if topic.case == "が" and counts:  # 勝率補正が「風」1つにつき
        return rest[0].kind == "name"
    if topic.case not in ("は", "も"):
        return False
    if counts:
        return rest[0].kind != "figure"
    measures = any(each.kind == "figure" or each.means("高い", "低い", "同じ", "半分") for each in rest)
    return topic.comma and (not measures or any(each.case == "が" for each in rest))


def _is_each_hand(tokens: Sequence[Token]) -> bool:
    """1手ごとに, 比較につき"""
    words = [token.word for token in tokens if not token.is_light]
    return words in (["1", "手"], ["手"], ["比較"])
