"""Effects of which one is chosen with the declaration: 炎：…／氷：…."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from gm_bot.authoring.compiling.sentences.flavour import names_a_rule
from gm_bot.authoring.compiling.sentences.lines import Line
from gm_bot.authoring.compiling.words.lexicon import Lexicon
from gm_bot.authoring.compiling.words.tokens import Bag, Token

_A_MODE = re.compile(
    r"[「『【《〈\[]?(\w{1,8}?)(?:[」』】》〉\]]?\s*(?::|[-―—…]+(?![0-9]))|[】》〉\]])\s*(.+)"
)


def with_named_modes(lines: Sequence[Line], paragraphs: Sequence[str], lexicon: Lexicon) -> list[Line]:
    """A mode's name becomes the condition of its sentence, and of the rest of its paragraph."""
    lines = [replace(line, tokens=_with_options(line.tokens)) for line in lines]
    offer = next((at for at, line in enumerate(lines) if _offers_modes(line)), len(lines))
    made, mode, paragraph = list(lines[: offer + 1]), "", ""
    for line in lines[offer + 1 :]:
        found = _A_MODE.fullmatch(line.plain)
        if found and _is_offered(found[1], lines[offer]):
            mode, paragraph = found[1], next((each for each in paragraphs if line.text in each), "")
            tokens = lexicon.tokens(re.sub(r"\([^()]*\)", "", found[2]))
            line = replace(line, tokens=[*_chosen(mode), *tokens])
        elif mode and line.text in paragraph and _is_an_effect(line, lexicon):
            line = replace(line, tokens=[*_chosen(mode), *line.tokens])
        made.append(line)
    return made


def _with_options(tokens: list[Token]) -> list[Token]:
    """炎か氷を選ぶ is 「炎」か「氷」を選ぶ."""
    for at, (first, second) in enumerate(pairwise(tokens)):
        are_nouns = all((token.kind, token.unit) == ("unknown", "名詞") for token in (first, second))
        after = [token.word for token in Bag(tokens[at + 2 :]).rest if not token.means("いずれか")]
        is_alone = all(token.means("使用", "こと") or token.kind == "uses" for token in tokens[:at])
        if are_nouns and is_alone and first.case in ("か", "と", "・") and after[:1] in (["選ぶ"], ["指定"]):
            options = replace(second, kind="name", word=first.head, others=(second.head,), unit="or")
            return [*tokens[:at], options, *tokens[at + 2 :]]
    return tokens


def _offers_modes(line: Line) -> bool:
    bag = Bag(line.tokens)
    is_a_list = bag.has("以下", "以下の効果") or any(token.kind == "name" and token.others for token in bag)
    return is_a_list and bag.has("選ぶ", "指定", "いずれか") and not bag.has("持つ", "特性", "戦場")


def _is_offered(name: str, offer: Line) -> bool:
    names = [word for token in offer.tokens if token.kind == "name" for word in token.words]
    return name in names if names else not re.fullmatch("[0-9]+|.*(?:制限|回数|コスト|条件|備考|注意?)", name)


def _is_an_effect(line: Line, lexicon: Lexicon) -> bool:
    is_of_use = any(token.kind == "uses" or token.means("使用", "消費") for token in line.tokens)
    return names_a_rule(lexicon, line.tokens) and not is_of_use


def _chosen(mode: str) -> list[Token]:
    return [Token("name", mode, mode, mode, comma=True)]
