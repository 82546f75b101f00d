"""A heading's terms that only sort the ability, or repeat its text: 装備(常時), 対象：…, タイミング：…."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gm_bot.anka.text import one_width
from gm_bot.authoring.compiling.sentences.limits import SURROUNDINGS
from gm_bot.authoring.compiling.sentences.lines import Line, stated_type
from gm_bot.authoring.compiling.words.lexicon import Lexicon
from gm_bot.authoring.compiling.words.tokens import Bag, Token
from gm_bot.authoring.compiling.words.vocabulary.abilities import KINDS
from gm_bot.authoring.compiling.words.vocabulary.use import SORTS

_TYPES = {
    "永続": "常時",
    "常駐": "常時",
    "起動": "任意",
    "いつでも": "任意",
    "随時": "任意",
    "誘発": "自動",
    "トリガー": "自動",
    "反応": "自動",
}
_A_TYPE = re.compile(f"(?:(?:タイプ|タイミング|分類):)?({'|'.join(_TYPES)})(?:型|式|効果|能力)?")
_LEFT_TO_THE_TEXT = re.compile(
    "[^:]+: ?(?:(?:効果|本文|下記|解説)を?参照|特殊|[-―—ー])|(?:射程|レンジ|距離):.*|範囲: ?単体"
)
_STEPS = (
    "比較",
    "判定",
    "相性",
    "算出",
    "計算",
    "扱う",
    "確定",
    "決定",
    "ダメージ",
    "勝率",
    "戦闘結果",
    "前",
    "働く",
)
_RESULTS = ("優位", "劣位", "引分", "振り直す", "半減", "相性", "判定")


def with_plain_heading(lines: Sequence[Line], terms: Sequence[str], lexicon: Lexicon) -> list[Line]:
    """`terms` are the heading's as written."""
    aim = _aim(terms, lexicon)
    made = [_aimed(line, aim) if aim and not line.in_heading else line for line in lines]
    made = made if aim else _without_a_guessed_aim(made)
    text = [
        token for line in made if not line.plain.startswith(("対象:", "タイミング:")) for token in line.tokens
    ]
    return [
        _typed(line) if line.in_heading else line
        for line in made
        if not (line.in_heading and _adds_nothing(line, aim, text, lexicon))
    ]


def _aim(terms: Sequence[str], lexicon: Lexicon) -> Token | None:
    """対象：味方メイン"""
    for term in terms:
        label, _, value = one_width(term).partition(":")
        tokens = lexicon.tokens(value) if label.strip() == "対象" else []
        if [token.kind for token in tokens] == ["side"]:
            return tokens[0]
    return None


def _aimed(line: Line, aim: Token) -> Line:
    """The text's 対象 is the heading's."""
    tokens = [
        replace(token, kind="side", word=aim.word, unit=aim.unit)
        if token.head == "対象" and (token.kind == "side" or token.case in ("を", "へ"))
        else token
        for token in line.tokens
    ]
    return replace(line, tokens=tokens)


def _without_a_guessed_aim(lines: Sequence[Line]) -> list[Line]:
    """Before any foe is named, 対象は… may be a report's word for the owner."""
    foes = [t for line in lines for t in line.tokens if t.kind == "side" and t.word.startswith("foe")]
    if not (foes and foes[0].head == "対象" and foes[0].case in ("は", "が")):
        return list(lines)
    unknown = replace(foes[0], kind="unknown", word="対象")
    return [replace(line, tokens=[unknown if t is foes[0] else t for t in line.tokens]) for line in lines]


def _adds_nothing(line: Line, aim: Token | None, text: Sequence[Token], lexicon: Lexicon) -> bool:
    if _LEFT_TO_THE_TEXT.fullmatch(line.plain):
        return True
    if line.plain.startswith("対象:") and aim and aim.word != "foe" and not line.asides:
        return any(token.kind == "side" and token.word == aim.word for token in text)
    return not line.asides and _only_names_a_step(line, text, lexicon)


def _only_names_a_step(line: Line, text: Sequence[Token], lexicon: Lexicon) -> bool:
    """タイミング：戦力比較後, where the text's own words say when it acts."""
    said = Bag(line.tokens).rest
    if lexicon.glossary.phases or not line.plain.startswith("タイミング:") or not said:
        return False
    is_a_step = all(t.word in _STEPS or t.means(*lexicon.quantities) for t in said)
    return is_a_step and Bag(text).has(*_RESULTS, "数値", *lexicon.quantities)


def _typed(line: Line) -> Line:
    """装備(常時), 宣言特技, 永続"""
    if found := _A_TYPE.fullmatch(line.plain):
        return replace(line, tokens=[Token("term", _TYPES[found[1]], _TYPES[found[1]])])
    if len(line.asides) == 1 and stated_type(line.asides[0]) is not None and _only_sorts_it(line.tokens):
        return replace(line, tokens=line.asides[0], asides=[])
    unsorted = [token for token in line.tokens if token.head not in SORTS]
    return replace(line, tokens=unsorted) if stated_type(unsorted) is not None else line


def _only_sorts_it(tokens: Sequence[Token]) -> bool:
    """攻撃, サポート, タイミング：判定直後"""
    said = Bag(tokens).rest
    if all(token.word in _STEPS for token in said):
        return True
    noun = said[0]
    is_a_word = noun.kind == "unknown" and not (
        SURROUNDINGS.search(noun.head) or re.search("[時中]$", noun.head)
    )
    is_a_sort = noun.head in SORTS or noun.means("宝具", "スキル", *KINDS)
    return len(tokens) == 1 and (is_a_sort or is_a_word)
