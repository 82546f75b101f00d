"""Roundabout ways of stating a figure, put plainly before the sentence is cut into parts."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from gm_bot.authoring.compiling.clauses.model import Scene
from gm_bot.authoring.compiling.words.tokens import Token
from gm_bot.grammar.predicates import Link

_USUALLY = re.compile("ふつう|普通|通常|本来|普段|ほんま|本当|原則|基本ルール|いつも")
_HOWEVER = re.compile("どれ(?:ほど|だけ)|どんなに|いくら|いかに|如何に")
_SOURCES = ("スキル", "宝具", "能力", "効果")
_SUMS = {("を", "で", "割"): "÷", ("を", "で", "除"): "÷", **{("に", "を", verb): "×" for verb in "掛か乗"}}
_HEALING = "受ける回復の量"


def reworded(scene: Scene, tokens: Sequence[Token]) -> list[Token]:
    made = _without_the_usual_figure(_without_a_degree(_without_the_book(list(tokens))))
    made = _without_the_source_of_healing(_as_a_bound(made))
    made = _with_a_roll(_with_a_sum(_with_a_chance(_with_everyone(made))))
    made = _with_a_rounds_damage(scene, _without_any_hand(_with_that_time(made)))
    made = [_as_more(token, following) for token, following in pairwise(made)] + made[-1:]
    if len(made) > 2 and made[-2].is_signed and made[-1].text == "以上":  # 筋+10 以上
        made.pop()
    plain = _without_the_denied_figure(made)
    if len(plain) < len(made) and scene.reading.rules:
        scene.opening.add("代わり")
    return plain


def _is_a_concession(token: Token) -> bool:
    return bool(re.search("(?:[てで]も|とも|[よろこ]うと)$", token.text))


def _without_the_book(tokens: list[Token]) -> list[Token]:
    """ふつうはお互いに1点受けますが、…; 通常は2画のところ、…"""
    start = next((at for at, t in enumerate(tokens) if _USUALLY.match(t.text) and _is_a_case(t)), None)
    if start is None:
        return tokens
    for end, token in enumerate(tokens[start:-1], start):
        if (token.link is Link.CONTRAST and not _is_a_concession(token)) or token.head == "ところ":
            return [*tokens[:start], *tokens[end + 1 :]]
        if token.link is Link.CONDITION and end > start:
            break
    return tokens


def _is_a_case(token: Token) -> bool:
    return token.text.endswith(("は", "なら", "ならば", "であれば", "だと")) or token.text == token.head


def _without_a_degree(tokens: list[Token]) -> list[Token]:
    """勝率がどれほど低くても20%は保証される"""
    start = next((at for at in range(len(tokens)) if _HOWEVER.match(_text(tokens[at : at + 2]))), None)
    for end in range(start, min(start + 7, len(tokens) - 1)) if start is not None else ():
        if tokens[end].kind == "figure" or tokens[end].means("行動不能", "倒れる"):
            break
        if _is_a_concession(tokens[end]):
            is_of_a_figure = any(token.kind == "figure" for token in tokens[end:])
            tokens = [*tokens[:start], *tokens[end + 1 :]] if is_of_a_figure else tokens
            break
    return [_as_a_limit(token) for token in tokens]


def _as_a_limit(token: Token) -> Token:
    """多くても2点"""
    if token.means("高い", "低い") and token.text.endswith(("くても", "くとも")):
        return Token("term", "最大" if token.word == "高い" else "最低", token.head, token.head)
    return token


def _without_the_usual_figure(tokens: list[Token]) -> list[Token]:
    """通常の算出値より4点高い, ふつうの分とは別に"""
    for start, first in enumerate(tokens):
        for end in range(start, min(start + 4, len(tokens) - 1)) if _USUALLY.match(first.text) else ():
            token = tokens[end]
            if token.kind in ("figure", "side"):
                break
            if token.case.startswith("より") or (token.head, token.case) == ("別", "に"):
                return [*tokens[:start], *tokens[end + 1 :]]
    return tokens


def _as_a_bound(tokens: list[Token]) -> list[Token]:
    """20に満たないなら20として扱う is 最低20."""
    figures = [at for at, token in enumerate(tokens) if token.kind == "figure"]
    if len(figures) != 2 or len({tokens[at].word for at in figures}) > 1:
        return tokens
    first, second = figures
    between = tokens[first + 1 : second]
    told = [token for token in between if not token.is_light and not token.means("代わり")]
    is_a_case = any(t.link is Link.CONDITION or _is_a_concession(t) or "なら" in t.case for t in between)
    if not (is_a_case and told and told[0].means("低い", "未満", "以下", "高い", "以上")):
        return tokens
    is_low = told[0].means("低い", "未満", "以下") != any(token.negated for token in between)
    if any(token.kind == "side" and token.word != "self" for token in tokens[:first]):
        return tokens
    is_the_same = all(token.word in {each.word for each in tokens[:first]} for token in told[1:])
    if not is_the_same:
        return tokens
    return [*tokens[:first], Token("term", "最低" if is_low else "最大"), *tokens[second:]]


def _without_the_source_of_healing(tokens: list[Token]) -> list[Token]:
    """スキルや宝具から受ける回復量: nothing else heals in a battle."""
    healing = next((at for at, token in enumerate(tokens) if token.means("回復", _HEALING)), None)
    if healing is None:
        return tokens
    end = start = healing - (healing > 0 and tokens[healing - 1].means("ダメージ"))
    while start and tokens[start - 1].means(*_SOURCES, "または", "また"):
        start -= 1
    sources = {token.word for token in tokens[start:end]}
    is_any = "効果" in sources or {"スキル", "宝具"} <= sources or "とか" in _text(tokens[start:end])
    if is_any and re.search("で|から|によって", tokens[end - 1].case):
        tokens = [*tokens[:start], *tokens[healing:]]
    return _without_being_healed(tokens)


def _without_being_healed(tokens: list[Token]) -> list[Token]:
    """回復を受ける際、その回復量は…"""
    words = [token.word for token in tokens]
    for at in range(len(tokens) - 2):
        if words[at : at + 2] == ["回復", "受ける"] and _HEALING in words[at + 2 :]:
            return [*tokens[:at], *tokens[at + 2 :]]
    return tokens


def _without_the_denied_figure(tokens: list[Token]) -> list[Token]:
    """2画ではなく1画, +5の代わりに+10, 2画から1画に"""
    for at, figure in enumerate(tokens[:-1]):
        if figure.kind != "figure":
            continue
        rest = tokens[at + 1 :]
        is_denied = figure.case in ("では", "じゃ", "に") and rest[0].is_light and rest[0].negated
        if is_denied or (figure.case == "の" and rest[0].means("代わり")):
            rest = rest[1:]
        elif not (figure.negated or (figure.case == "から" and rest[0].case in ("に", "へ"))):
            continue
        if rest and rest[0].kind == "figure":
            goal = rest[0] if rest[0].is_signed or rest[0].case else replace(rest[0], case="に")
            return [*tokens[:at], goal, *rest[1:]]
    return tokens


def _with_everyone(tokens: list[Token]) -> list[Token]:
    """敵味方の区別なく全員が…; 自身を含む味方全員"""
    for at, (owner, verb) in enumerate(pairwise(tokens[:-1])):
        if (owner.word, owner.case) == ("self", "を") and verb.head.startswith("含") and not verb.negated:
            whom = tokens[at + 2]
            whom = replace(whom, word="allies") if (whom.kind, whom.word) == ("side", "ally") else whom
            return _with_everyone([*tokens[:at], whom, *tokens[at + 3 :]])
    start = next((at for at, token in enumerate(tokens) if (token.kind, token.word) == ("side", "all")), None)
    end = next((at for at, token in enumerate(tokens) if token.means("全員")), None)
    if start is None or end is None or start > end or any(t.kind == "figure" for t in tokens[start:end]):
        return tokens
    return [*tokens[:start], replace(tokens[end], kind="side", word="all"), *tokens[end + 1 :]]


def _as_more(token: Token, following: Token) -> Token:
    """もう+5"""
    is_more = token.head == "もう" and following.kind == "figure" and following.unit != "回"
    return replace(token, word="さらに") if is_more else token


def _with_that_time(tokens: list[Token]) -> list[Token]:
    """行動不能になるその時 is 行動不能になる時."""
    for at, (verb, time) in enumerate(pairwise(tokens)):
        if verb.link is Link.NOUN and time.means("その場合"):
            return [*tokens[:at], replace(verb, link=Link.CONDITION, comma=True), *tokens[at + 2 :]]
    return tokens


def _without_any_hand(tokens: list[Token]) -> list[Token]:
    """手の数値を、どのステータスでも3上げる"""
    for at, (every, hand) in enumerate(pairwise(tokens[1:-1]), 1):
        is_any = every.means("全て") and hand.means("ステータス", "手") and hand.case == "でも"
        if is_any and tokens[at - 1].means("数値", "手の数値"):
            return [*tokens[:at], *tokens[at + 2 :]]
    return tokens


def _with_a_rounds_damage(scene: Scene, tokens: list[Token]) -> list[Token]:
    """一つのラウンドで自身が受けるダメージ, ラウンドの被ダメ合計"""
    wholes = scene.lexicon.glossary.over_a_round
    for at, lap in enumerate(tokens):
        told = [token for token in tokens[at + 1 : at + 3] if token.kind != "side"][:1]
        is_any = at == 0 or tokens[at - 1].link is not Link.NOUN
        if (
            is_any
            and lap.means(scene.lexicon.lap)
            and lap.case in ("で", "の", "に")
            and told
            and told[0].means(*wholes)
        ):
            before = [token for token in tokens[:at] if token.text != "1つの"]
            rest = tokens[at + 1 :]
            return [*before, *(replace(t, word=wholes[t.word]) if t is told[0] else t for t in rest)]
    return tokens


def _with_a_chance(tokens: list[Token]) -> list[Token]:
    """30%で敵に1ダメージ"""
    for at, token in enumerate(tokens):
        is_a_share = (token.kind, token.unit, token.case) == ("figure", "%", "で") and token.word.isdigit()
        opens = at == 0 or tokens[at - 1].comma or tokens[at - 1].link is Link.CONDITION
        if is_a_share and opens and any(each.kind in ("figure", "name") for each in tokens[at + 1 :]):
            return [*tokens[:at], replace(token, kind="chance", unit=""), *tokens[at + 1 :]]
    return tokens


def _with_a_roll(tokens: list[Token]) -> list[Token]:
    """2D6を振り、出目の分だけ勝率補正が上がる"""
    at = next((at for at, token in enumerate(tokens[:-3]) if re.fullmatch("[0-9]+d[0-9]+", token.word)), None)
    if at is None or not re.match("振|ふ|ロール", tokens[at + 1].head):
        return tokens
    rest = tokens[at + 2 :]
    start = next((n for n, token in enumerate(rest) if re.search("^(?:出?目|結果)$", token.head)), None)
    if start is None or any(token.kind == "figure" for token in rest):
        return tokens
    end = start + 1 + any(token.means("分", "同じ") for token in rest[start + 1 : start + 2])
    before = [token for token in rest[:start] if token.head not in ("出", "その")]
    roll = replace(tokens[at], case=rest[end - 1].case.replace("の", ""))
    return [*tokens[:at], *before, roll, *rest[end:]]


def _with_a_sum(tokens: list[Token]) -> list[Token]:
    """レベルを10で割った値, ラウンド数に5を掛けた数"""
    for at in range(len(tokens) - 3):
        measure, figure, verb, noun = tokens[at : at + 4]
        sign = _SUMS.get((measure.case, figure.case, verb.head[:1]))
        if sign and figure.kind == "figure" and verb.past and (noun.is_light or noun.means("数値", "分")):
            worked = [replace(measure, case=""), Token("term", sign), replace(figure, case=noun.case)]
            return [*tokens[:at], *worked, *tokens[at + 4 :]]
    return tokens


def _text(tokens: Sequence[Token]) -> str:
    return "".join(token.text for token in tokens)
