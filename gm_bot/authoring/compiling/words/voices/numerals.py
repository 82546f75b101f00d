"""Kanji numerals that count something of the game. Those in other words stay: 唯一, 十分, 一撃."""

import re

from gm_bot.authoring.compiling.words.voices.rewriting import Rewritings

_DIGITS = str.maketrans("〇零一壱二弐三参四五六七八九拾", "00112233456789十")
_NUMERALS = "〇零一壱二弐三四五六七八九十拾百"
_NOT_IN_A_WORD = f"(?<![{_NUMERALS}千万数何幾唯同統単均逐随])"
_A_SPOT = "(?:(?<=[こそあ]の)|(?<=べき|狙う)|(?<=狙った))一点|一点(?:張|集中|突破|の曇)"
_NUMBER = f"{_NOT_IN_A_WORD}(?!{_A_SPOT})((?:[{_NUMERALS}]|参(?=[点回度十拾])){{1,5}})"
_UNITS = (
    "[回度点倍画個つ枚割日%]|段階|ランク|ラウンド|サイクル|ターン|セット|ポイント|ダメージ|戦闘|戦力|分の|番目"
    "|名(?:のみ|だけ)|(?:(?<=の[一三])|(?<=した一))手[はをのだで]|手(?:目|ごと|毎|につき|とも|すべて|全て|の[間う])|戦(?:に|につき)?、?[一二三0-9]"
    "|[人名体騎本](?:以[上下]|で(?:戦|参戦|あ)|につき|ずつ|ごと|なら|まで|の(?:場合|時|とき)|消費)|本(?:を|持|所持)"
)
_AFTER_A_SIGN = "(?:(?<=[+×第-])|(?<=プラス|レベル|[0-9]分の)|(?<=マイナス)|(?<=上限|最大|最低))"
_CHANGES = (
    "(?:を|だけ|ずつ)?、?(?:[加減増]|足[すしさ]|引[くきかい]|差し引|[上下][げが乗昇]|[高低][くめまい下]|得|回復|軽減)"
    "|が(?:加わ|足さ|引か|上乗せ)|[とに](?:する|な[るり]|固定)|以[上下内]|未満|の(?:補正|修正|ボーナス|ペナルティ)"
)


def _digits(numeral: str) -> str:
    """十五 and 一五 are both 15."""
    rest, total = numeral.translate(_DIGITS), 0
    for letter, size in (("百", 100), ("十", 10)):
        if letter in rest:
            count, _, rest = rest.partition(letter)
            if not re.fullmatch("[1-9]?", count):
                return numeral
            total += int(count or 1) * size
    if not re.fullmatch("[0-9]?" if total else "[0-9]+", rest):
        return numeral
    return str(total + int(rest or 0))


def _number(found: re.Match[str]) -> str:
    return _digits(found[1])


_NUMBERS = Rewritings(
    {
        "([一二三四五六七八九])割([一二三四五六七八九])分": lambda found: f"{_digits(found[1] + found[2])}%",
        f"{_NUMBER}(?={_UNITS})": _number,
        f"(?<=[にをはがりへらも、値率正ル]){_NUMBER}(?={_CHANGES})": _number,
        f"{_AFTER_A_SIGN}{_NUMBER}(?:(?![一-龥])|(?=及び|又は))": _number,
        f"(?:(?<=ダメージは)|(?<=[値率量]は)){_NUMBER}(?=だ|で[あす]|[。!]|$)": _number,
        "(?<=[はを])倍(?=だ|です|[。!]|$)": "2倍",
        "(?<![一-龥])一の(?=ラウンド|戦闘|比較|戦力比較)": "1つの",
        "(?<=日に)([一二三])たび": lambda found: f"{_number(found)}回",
        "(?<![0-9])1戦(?=(?:に|につき|あたり|中に?)?、?[0-9]+[回度])": "1戦闘",
        "ひとつ": "1つ",
    }
)


def with_digits(text: str) -> str:
    """一日三回 becomes 1日3回."""
    return _NUMBERS(text)
