"""A time or a case that is stated once, apart from the effects that it holds for."""

import re
from dataclasses import dataclass

from gm_bot.authoring.compiling.sentences.openings import Opening

_A_TRIGGER = re.compile(
    "(.+(?:場合|時|とき|度|たび|際))に?、?(?:自動(?:的に|で))?(?:発動|適用|誘発|起動)"
    r"(?:する|される|します)?(?:\(強制\))?。"
)
_A_LABEL = re.compile("(トリガー|誘発条件|契機|(?i:trigger)|(?:発動|適用)?条件): ?([^。]+?)(?:こと|のみ)?。?")
_OF_A_RESULT = re.compile("優位|劣位|引き?分|勝利|敗北|出し|選択|選ん|相性")
"""Any other 条件 may be one for declaring the ability, so it stays a sentence."""
_AN_AMENDMENT = re.compile(
    r"なお|その場合|そうでな|(?:こ|本)の?(?:効果|スキル|能力|宝具)[はの]|[(\[]"
    "|(?:ただし|但し)(?:[^0-9]*$|.*(?:なら|場合|時|とき|では|まで|最[大低]|[上下]限|[回度]))"
)
_BUT = re.compile("(?:(?:ただし|但し)、?)?")


def may_be_an_effect(words: str) -> bool:
    """It is no trigger, and does not speak of the effect before it."""
    return not (_AN_AMENDMENT.match(words) or _A_TRIGGER.fullmatch(words) or _A_LABEL.fullmatch(words))


@dataclass
class Triggers:
    of_the_label: str = ""
    """トリガー：… holds for every item below it."""
    of_the_item: str = ""
    """【優位時】 and …場合に発動する。 hold until the next tag, label or trigger."""
    ends_at_a_bullet: bool = False
    """It stood after one itself, so the next begins another item and not a part of this one."""
    has_a_free_effect: bool = False
    """A label that comes after such an effect may be about it too."""

    def begin(self, opening: Opening) -> None:
        is_headed = opening.is_tagged or opening.label not in (None, "効果")
        if is_headed or _A_TRIGGER.fullmatch(opening.words) or (opening.is_listed and self.ends_at_a_bullet):
            self.of_the_item, self.ends_at_a_bullet = opening.time, opening.is_listed
        if _A_LABEL.fullmatch(opening.words):
            self.of_the_label = ""

    def takes(self, before: str, *, begins_its_item: bool) -> bool:
        """Of the sentence before an effect: whether it is that effect's trigger."""
        label, trigger = _A_LABEL.fullmatch(before), _A_TRIGGER.fullmatch(before)
        if label and not self.has_a_free_effect and ("条件" not in label[1] or _OF_A_RESULT.search(label[2])):
            self.of_the_label = _as_a_clause(label[2])
            return True
        if trigger and begins_its_item:
            self.of_the_item = _as_a_clause(trigger[1])
            return True
        return False

    def put_before(self, effect: str) -> str:
        if not self.of_the_label:
            self.has_a_free_effect = True
        times = "".join(f"{time}、" for time in (self.of_the_label, self.of_the_item) if time)
        return _BUT.sub(lambda but: but[0] + times, effect, count=1)


def _as_a_clause(trigger: str) -> str:
    """戦闘終了時(勝利した場合のみ), 優位になる度, 差が15以上"""
    trigger = re.sub(r"\(([^()]+(?:場合|時|とき))(?:のみ)?\)$", r"、\1", trigger)
    if trigger.endswith(("度", "たび")):
        return f"{trigger}に"
    if trigger.endswith((")", "時", "とき", "場合", "際", "後", "に", "なら", "たら")):
        return trigger
    return f"{trigger}場合" if re.search("[ぁ-ん]$", trigger) else f"{trigger}の場合"
