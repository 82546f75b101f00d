"""Folding what people type into one spelling, and finding its anchors and quotations."""

import re
import unicodedata

_CIRCLED = {ord("①") + n: f" {n + 1}) " for n in range(20)} | {ord("❶") + n: f" {n + 1}) " for n in range(10)}
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufeff\ufe0e\ufe0f"))
_LOOK_ALIKES = str.maketrans("〜−―‐✕✖", "~---××")
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_INSIDE_NAME = r"[\s・=!、,【】「」『』《》〈〉()\[\]]"
# A number keeps to one width, so `>>12５０` is an anchor and an answer. One `>` is an anchor only at
# the start of a line and before a space: `>1:魔` is a quotation.
_NUMBER = r"(?:[0-9]{1,9}|[０-９]{1,9})"
_ANCHOR = re.compile(
    rf"(?:[>＞]{{2}}|≫){_NUMBER}(?:[-,]{_NUMBER})*|^[ 　]*[>＞]{_NUMBER}(?=\s|$)",
    re.MULTILINE,
)


def fold(text: str) -> str:
    """One width and one case. Circled digits go first, or `①2` would become `12`."""
    text = unicodedata.normalize("NFKC", text.translate(_CIRCLED).translate(_INVISIBLE))
    # VIP Service's word filter writes 魔力 as 魔翌力.
    return text.lower().translate(_LOOK_ALIKES).replace("魔翌力", "魔力")


def name_key(name: str) -> str:
    """What is left of a name when width, case, kana, spaces and punctuation do not matter."""
    return re.sub(_INSIDE_NAME, "", fold(name)).translate(_TO_KATAKANA)


def name_pattern(name: str, *, spaced: bool = True) -> str:
    """A regular expression that finds, in folded text, any spelling with the same `name_key`."""
    letters = (
        f"[{char}{chr(ord(char) - 0x60)}]" if "ァ" <= char <= "ヶ" else re.escape(char)
        for char in name_key(name)
    )
    return (f"{_INSIDE_NAME}{{0,2}}" if spaced else "").join(letters)


def anchors(text: str) -> set[int]:
    """The post numbers that a reply points at; of a range, its two ends."""
    return {int(number) for found in _ANCHOR.finditer(text) for number in re.findall(_NUMBER, found[0])}


def own_lines(text: str) -> list[str]:
    """The poster's own words, folded: no anchors, quoted lines or copied examples."""
    lines = fold(_ANCHOR.sub(" ", text)).split("\n")
    return [re.split(r"例\s?[):]", line)[0] for line in lines if not line.lstrip().startswith(">")]


def settle_condition(text: str, number: int) -> str:
    """`140なら…` is an answer only in post 140. There it becomes `安価なら…`."""
    return re.sub(
        rf"(?<![\d>＞])({_NUMBER})なら",
        lambda found: "安価なら" if int(found[1]) == number else found[0],
        text,
    )


def quote(text: str, width: int = 20) -> str:
    """Someone's words made safe to echo: short, on one line, with no anchor, link or audit bracket."""
    shown = "".join(char for char in text if char.isprintable())
    shown = shown[:width] + "…" * (len(shown) > width)
    return "「" + shown.translate(str.maketrans(">＞≫〔〕:!", "〉〉〉（）：！")) + "」"
