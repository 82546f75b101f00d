"""A skill's text, read into effects. A sentence counts only if every word of it is understood."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pydantic import JsonValue

from gm_bot.anka.text import fold
from gm_bot.authoring.guides import fill, is_playable
from gm_bot.engines.guide import FOE, Condition, Guide, Quantity, Tree

LONGEST_TEXT = 200
_SHORTEST_PROSE = 8
_NUMBER = "[0-9]{1,6}"
_BLANKS = {
    "n": _NUMBER,
    "dice": rf"{_NUMBER}(?:d{_NUMBER}(?:\+{_NUMBER})?)?",
    # One noun: a particle or a joining word would mean that there is more to the condition.
    "word": "(?:(?!以外|以上|以下|又|及|且|非|不)[一-龥々ァ-ヶー]){1,8}",
}
_DOES = "(?:する|させる|される|し|させ)?"
_CHANGE = (
    rf"[にをがはへ]?(?:(?P<sign>[+-])(?P<signed>{_NUMBER})(?P<unit>[%点]?)(?:の(?:補正|修正|ボーナス)を(?:得る|与える)|{_DOES})"
    rf"|(?P<plain>{_NUMBER})(?P<counted>[%点]?)"
    rf"(?:(?P<up>(?:上昇|増加|加算|追加|アップ){_DOES}|増やす|上げる|上がる)|(?:減少|軽減|低下|ダウン){_DOES}|減らす|下げる|下がる)"
    rf"|(?P<times>{_NUMBER}(?:\.[0-9]{{1,2}})?)倍(?:にする|になる|にし)?)"
)
_TIMES = "(?:まで|だけ|のみ|限り)?(?:使用可能|使用できる|使える|発動可能|発動できる|発動する)?"
_GAP = "[、,/]*"
_QUALIFIES = re.compile(
    "時(?![代計間])|とき|場合|なら|のみ|だけ|限|ただし|但し|しかし|なお|条件|以[上下外降内]|未満|"
    "ターン|ラウンド|サイクル|手目|[前後]半|メイン|サブ|戦場|専用|不可|できない|除[くき]|必要|失[うわ]|(?:敵|相手)[がは]|"
    "間|あいだ|中[はにの、]|れば|たら|ると|際|まで"
    "|代わり|代償|引き換え|消費|コスト|確率|判定|使用|使え|発動|有効|無効|適用|効果|補正|対象|対し|"
    "重複|[0-9]回|[こそ](?:れ|の(?:スキル|宝具|能力))"
)
"""Unread text with one of these may be a condition on the rest of the skill."""


@dataclass
class Reading:
    effects: list[JsonValue] = field(default_factory=list)
    limit: Tree = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)
    withheld: bool = False
    """Some text was understood, but is left to the GM since unread text may qualify it."""


def postable(text: str) -> str:
    """One line with nothing that has a meaning of its own in a post."""
    text = "".join(char if char.isprintable() else " " for char in text).strip()
    text = re.sub("[!！](?=[gｇ][mｍ])", "! ", text, flags=re.IGNORECASE)
    return re.sub("[>＞]{2,}", "≫", text).translate(str.maketrans("〔〕", "（）"))


def _bare(text: str) -> str:
    """Without the marks that carry no meaning."""
    text = re.sub(r"(?<=[0-9])\s+(?=[0-9])", "、", fold(text))
    text = re.sub(r"[\s【】「」『』《》。]", "", text).lstrip("・※")
    return re.sub("(?<=[^ァ-ヶ])ー(?=[0-9])", "-", text).translate(str.maketrans("()", "、、"))


def _sentences(lines: Sequence[str]) -> list[str]:
    """A line that ends in a comma goes on in the next."""
    text = re.sub(r"(?<=[、，,])\n", "", "\n".join(line.strip() for line in lines))
    return [part.strip() for part in re.findall(r"[^。｡\n]+[。｡]?", text) if _bare(part)]


def _may_qualify(sentence: str, *, last: bool) -> bool:
    """A few words alone, an aside, or a line with no full stop may be a heading such as 夜間."""
    heads = len(_bare(sentence)) < _SHORTEST_PROSE or not (last or sentence.endswith(("。", "｡")))
    return heads or sentence.startswith(("（", "(", "※")) or bool(_QUALIFIES.search(fold(sentence)))


class Phrasebook:
    def __init__(self, guide: Guide) -> None:
        assert guide.language is not None
        self._guide, self._language = guide, guide.language
        lap = guide.language.round_word
        self._spellings = {
            name: {fold(each): str(word) for word, others in words.items() for each in (word, *others)}
            for name, words in guide.blanks.items()
        }
        self._limits = {
            "day": f"[1一]日に?{{n}}[回度]{_TIMES}|使用回数[:は]?{{n}}回?(?:/1?日)?|{{n}}回/1?日",
            "battle": f"[1一]?戦闘(?:中に?|につき|に)?{{n}}[回度]{_TIMES}",
            "round": f"[1一]?{lap}(?:につき|に)?{{n}}[回度]{_TIMES}",
        }
        ends = "(?:開始時|始め|初め)[には]*", "(?:終了時|終わり)[には]*"
        self._conditions = [
            *(each for each in guide.conditions if each.pattern),
            Condition("", "", ["battle_start"], f"戦闘の?{ends[0]}"),
            Condition("", "", ["round_start"], f"[毎各]?{lap}の?{ends[0]}"),
            Condition("", "", ["round_end"], f"[毎各]?{lap}の?{ends[1]}"),
        ]

    def read(self, lines: Sequence[str], declared: bool | None) -> tuple[Reading, bool]:
        """Also whether it is declared. Where the sheet does not say, a skill with uses is."""
        sentences = _sentences(lines)
        timings = [self._match(self._guide.declaring, _bare(each)) for each in sentences]
        if declared is None:
            declared = any(timings) or any(
                self._match(pattern, _bare(each), search=True)
                for each in sentences
                for pattern in self._limits.values()
            )
        reading, worded, doubt, limited = Reading(), [], False, False
        for sentence, timing in zip(sentences, timings, strict=True):
            if not (text := timing[1] if timing and declared else _bare(sentence)):
                continue
            effects, limit = self._sentence(text, declared)
            if not (effects or limit) or any(reading.limit.get(key, n) != n for key, n in limit.items()):
                reading.unread.append(sentence)
                doubt |= _may_qualify(sentence, last=sentence is sentences[-1])
            else:
                reading.effects += effects
                reading.limit |= limit
                worded += [sentence] * bool(effects)
                limited |= bool(effects and limit)
        if limited and len(worded) > 1 and not declared:
            # Uses are the whole skill's, and these were written for one of its effects.
            reading.limit, doubt = {}, True
        priced: Tree = {"name": "能力", "limit": reading.limit, "effects": reading.effects}
        priced |= {"use": "declared"} if declared else {}
        if reading.effects and (doubt or not is_playable(self._language, priced)):
            unread = [each for each in sentences if each in reading.unread or each in worded]
            reading = Reading([], reading.limit, unread, withheld=True)
        reading.effects += self._questions(reading.unread, declared)
        return reading, declared

    def _questions(self, unread: Sequence[str], declared: bool) -> list[JsonValue]:
        text = postable(" ".join(unread))
        asked = (when for word, when in self._guide.asks_at.items() if word in text)
        when = next(asked, "declared" if declared else "round_start")
        pieces = (text[start : start + LONGEST_TEXT].strip() for start in range(0, len(text), LONGEST_TEXT))
        return [{"when": when, "do": "manual", "text": piece} for piece in pieces if piece]

    def _match(self, pattern: str, text: str, *, search: bool = False) -> tuple[dict[str, str], str] | None:
        """The blanks' words, and the text that is left."""
        blanks = _BLANKS | {
            name: "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
            for name, words in self._spellings.items()
        }
        numbers = iter(range(99))
        source = re.sub(r"\{([a-z]+)\}", lambda b: f"(?P<{b[1]}_{next(numbers)}>{blanks[b[1]]})", pattern)
        found = (re.search if search else re.match)(f"{_GAP}(?:{source}){_GAP}", text, re.IGNORECASE)
        if found is None:
            return None
        words = {key.partition("_")[0]: word for key, word in found.groupdict().items() if word}
        return {key: self._spellings.get(key, {}).get(word, word) for key, word in words.items()}, text[
            found.end() :
        ]

    def _sentence(self, text: str, declared: bool) -> tuple[list[JsonValue], Tree]:
        """Conditions, then effects, with limits anywhere. Nothing, unless that is the whole of it."""
        conditions: list[tuple[Condition, str]] = []
        effects: list[JsonValue] = []
        limit: Tree = {}
        aimed = False
        while text:
            if counted := self._limit(text):
                key, times, text = counted
                if limit.setdefault(key, times) != times:
                    return [], {}
            elif made := self._effect(text, conditions, declared):
                # 敵の may or may not reach the next effect, and one roll cannot decide two.
                shared = aimed and not re.match(f"{FOE}|自", text)
                if effects and (shared or any("chance" in test for _, test in conditions)):
                    return [], {}
                effects.append(made[0])
                aimed, text = made[0].get("target") == "foe", made[1]
            elif not effects and (read := self._condition(text)):
                conditions.append(read[:2])
                text = read[2]
            else:
                return [], {}
        return ([], {}) if conditions and not effects else (effects, limit)

    def _limit(self, text: str) -> tuple[str, str, str] | None:
        for key, pattern in self._limits.items():
            if (found := self._match(pattern, text)) and int(times := next(iter(found[0].values()))):
                return key, times, found[1]
        return None

    def _condition(self, text: str) -> tuple[Condition, str, str] | None:
        for condition in self._conditions:
            if found := self._match(condition.pattern, text):
                return condition, fill(condition.expression, found[0]), found[1]
        return None

    def _effect(
        self, text: str, conditions: Sequence[tuple[Condition, str]], declared: bool
    ) -> tuple[Tree, str] | None:
        """The effect that the text begins with, at a moment where every condition can be tested."""
        timed = [condition.at for condition, _ in conditions if condition.at]
        for effect, rest in self._outcomes(text):
            tests = [*(test for _, test in conditions), effect.pop("if", "")]
            for when in [effect.pop("when")] if "when" in effect else timed[0] if timed else ["declared"]:
                test = " and ".join(dict.fromkeys(filter(None, tests)))
                made: Tree = {"when": when, **({"if": test} if test else {}), **effect}
                ability: Tree = {
                    "name": "能力",
                    "use": "declared" if declared else "always",
                    "effects": [made],
                }
                if all(when in at for at in timed) and is_playable(self._language, ability):
                    return made, rest
        return None

    def _outcomes(self, text: str) -> Iterator[tuple[dict[str, str], str]]:
        for stock in self._guide.stock:
            if found := self._match(stock.pattern, text):
                yield {key: fill(value, found[0]) for key, value in stock.effect.items()}, found[1]
        for quantity in self._guide.quantities:
            whose = f"(?:(?P<foe>{FOE})陣?営?の|(?:自分|自身|自陣営?)の)?"
            found = self._match(f"{whose}(?:{quantity.pattern}){_CHANGE}", text)
            if found and (effect := _change(quantity, found[0])):
                yield effect, found[1]


def _change(quantity: Quantity, words: dict[str, str]) -> dict[str, str] | None:
    if "times" in words:
        operation, amount, lowers = "multiply", words["times"], float(words["times"]) < 1
    else:
        lowers = words["sign"] == "-" if "sign" in words else "up" not in words
        operation, amount = "add", "-" * lowers + (words.get("signed") or words["plain"])
    if (
        (operation == "multiply" and not quantity.scales)
        or ("%" in (words.get("unit"), words.get("counted")) and not quantity.percent)
        or ("foe" in words and not quantity.foes_too)
        or (lowers and quantity.gains_only)
    ):
        return None
    target = {"target": "foe"} if "foe" in words else {}
    return {
        "when": quantity.when,
        "if": fill(quantity.condition, words),
        **target,
        "do": operation,
        "amount": amount,
    }
