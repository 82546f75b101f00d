"""Honorific and humble speech. A plain です or ます at a sentence's end is left for the analyser."""

import re

from gm_bot.authoring.compiling.words.voices.conjugation import STEM, in_plain_form, in_the_past
from gm_bot.authoring.compiling.words.voices.rewriting import Rewriting, Rewritings

_AFTER_A_STEM = "(?<=[いきしちびみりえけげめれ])"
_HONOURED = "お(?!願|任)([一-龥]{1,2}(?:[ぁ-ん][一-龥])?[ぁ-ん]?[いきぎしちびみりえけげせてめれ])"
_BY_YOUR_LEAVE = "せて(?:いただき|頂き|もらい)(?=ま)"
_GOES_ON = "(?=ダメ|ラウンド|ステ|[手際折時間場度敵相効数比]|と[、きこ]|たび|その|なら)"
_A_TO_I = str.maketrans("かがたまら", "きぎちみり")


def _stems_ending(found: re.Match[str]) -> str:
    return found[1].translate(_A_TO_I)


_COURTEOUS_VERBS = {
    "(?<=[高低多])うござ[いり]ます": "い",
    "ござ[いり](?=ま)": "あり",
    "ござんす": "あります",
    "ござら[ぬん]": "ない",
    "ござ(?=る|れば|った)": "あ",
    "ありんし(?=た)": "ありまし",
    "相(?:成|な)(?=[るりっ])": "な",
    "[はが]?(?:いたし|致し)かねます|(?<=は)(?:かないません|叶いません|まかりならぬ)": "できません",
    "(?<=[きえれ])かね(?:ます|る)": "ません",  # できかねます
    "(?:あそばし|遊ばし|いたし|致し)(?=ま)": "し",
    "(?<=[てで])(?:差し[上あ]げ|さしあげ|進ぜ|しんぜ)": "あげ",
}
_OLD_POLITENESS = {
    f"{_AFTER_A_STEM}(?:申し候|申す|候)(?![一-龥])": "ます",  # 増え申す
    f"{_AFTER_A_STEM}申さ[ぬずん]|ませぬ": "ません",
    "ますれば": "ましたら",
    "ま[すし]る": "ます",
}
_ROUND_A_VERB: dict[str, Rewriting] = {
    "たく(?:存じ|思い)(?=ます)": "",
    f"(?<=[一-龥])([かがたまら]){_BY_YOUR_LEAVE}": _stems_ending,  # 引かせていただきます
    f"(?<=[えけげめれじ])さ{_BY_YOUR_LEAVE}": "",
    f"さ{_BY_YOUR_LEAVE}": "し",
    f"{_HONOURED}(?:申し上げ|し|ください|下さい|いただき|になり)(?=ま[すし])": r"\1",  # お下げします
    f"{_HONOURED}に(?:なっ|なられ)た": in_the_past(),
    "(?<=を)お持ちの": "持っている",
    "[ご御](?=使用|宣言|利用|発動)": "",
    "(?<=使用|宣言|利用|発動)(?:いただい|頂い|なさっ)": "し",
}
_INSIDE_A_SENTENCE: dict[str, Rewriting] = {
    "(に(?:限り|より|つき))まして": r"\1",
    "(に(?:対|応|際|関)[しじ]|とし)まして": r"\1て",
    "におきまして": "において",
    f"({STEM})ましたら": in_the_past("ら"),
    f"({STEM})ました{_GOES_ON}": in_the_past(),
    f"({STEM})ます{_GOES_ON}": in_plain_form,  # 受けますダメージ
}
_REWRITINGS = Rewritings(_COURTEOUS_VERBS, _OLD_POLITENESS, _ROUND_A_VERB, _INSIDE_A_SENTENCE)


def without_courtesy(sentence: str) -> str:
    """戦闘が終わりましたら、お戻しいたします"""
    return _REWRITINGS(sentence)
