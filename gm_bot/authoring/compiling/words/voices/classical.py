"""Classical Japanese, with its old kana and kanji."""

import re

from gm_bot.authoring.compiling.words.vocabulary.lists import words
from gm_bot.authoring.compiling.words.voices.conjugation import STEM, in_the_past
from gm_bot.authoring.compiling.words.voices.rewriting import AFTER_A_NOUN, END, LAST, Rewriting, Rewritings

_OLD_LETTERS = str.maketrans(
    "ゐゑ點戰鬪數對發效體寶與增輕當囘營續爲從變殘擇屬狀敎滿絕",
    "いえ点戦闘数対発効体宝与増軽当回営続為従変残択属状教満絶",
)
_TWO_ROW_STEMS = words(
    "加え 与え 換え 替え 変え 数え 抑え 備え 支え 迎え 終え 耐え 堪え 超え 越え 癒え 増え 消え 用い 受け "
    "避け 設け 負け 分け 掛け 上げ 下げ 逃げ 妨げ 告げ 捧げ 重ね 高め 定め 改め 認め 強め 弱め 始め 収め "
    "留め 止め 敗れ 倒れ 免れ 逃れ 離れ 恐れ 捨て 帯び 落ち 尽き 果て 比べ 乗せ"
)
"""Their old forms end in the u row: 受く and 受くる for 受ける."""
_U_ROW = dict(zip("いけげねめれてびちきべせ", "ふくぐぬむるつぶつくぶす", strict=True), え="ふゆう")
_MODERN_STEMS = {stem[:-1] + old: stem for stem in _TWO_ROW_STEMS for old in _U_ROW[stem[-1]]}
_TWO_ROW_VERB = f"({'|'.join(_MODERN_STEMS)})"
_A_TO_E = str.maketrans("かがさたばまらわ", "けげせてべめれえ")
_A_TO_O = str.maketrans("かがさたばまらわ", "こごそとぼもろお")
_IN_A_WA_VERB = "(?<=[戦行使負失扱払問伴奪従狙補救追言云思合])"
_IN_A_ZU_VERB = "(?<=[減封禁生乗通転応命投講])"
_IN_A_SURU_VERB = "(?:(?<=[一-龥]{2})|(?<=[もとに]))(?<![乗寄見任伏])"
_BEFORE_A_COPULA = f"{AFTER_A_NOUN}(?<![異重連])"
_FINAL = f"(?:{END}|(?=べ[しきか]|もの|こと|と[、も]))"
_NOUN = "(?=[一-龥ァ-ヶ「『【]|とき|もの|こと|のち|なら|たび|ごと)"
_OCCASION = "(?=時|とき|場合|際|折|度|後|暁|手|者|敵|相手|比較|回数|数|傷|ラウンド|ターン|ダメージ|ステ)"


def _as_a_condition(found: re.Match[str]) -> str:
    """勝たば becomes 勝てば."""
    return found[1].translate(_A_TO_E) + "ば"


def _as_an_intention(found: re.Match[str]) -> str:
    """出さんとする is 出そうとする, and no denial."""
    return found[1].translate(_A_TO_O) + "うと"


_SPELLINGS = {
    "其の": "その",
    "此の": "この",
    "(?<![一-龥])[之此是]れ?(?=[をにはが])": "これ",
    "於い?て": "おいて",
    "於け?る": "おける",
    "迄": "まで",
    "づつ": "ずつ",
    "(?<=[代終変加])は(?=[りるら]|っ[たて])|(?<=[代終])(?=り|ら[ばず])": "わ",
    f"(?<=[加与])へ[んむ]{END}": "える",
    "(?<=[加与換替抑備終耐添])へ(?![のとも])|(?<=[一-龥])へ(?=て|たる|[ばる]|ず(?!っ))": "え",
    "用ひ": "用い",
    "出だ(?=[さしすせ])": "出",
    f"{_IN_A_WA_VERB}(?<!場合)は(?=ず(?!っ)|[ぬば]|ざ[るれ]|[れせ][るずぬた])": "わ",
    f"{_IN_A_WA_VERB}ひ(?![とき])": "い",
    f"{_IN_A_WA_VERB}ふ(?![えやたつ])": "う",
}
_VERBS: dict[str, Rewriting] = {
    f"{_TWO_ROW_VERB}れ(?=[ばど])": lambda found: _MODERN_STEMS[found[1]] + "れ",
    f"{_TWO_ROW_VERB}(?:る|{_FINAL})": lambda found: _MODERN_STEMS[found[1]] + "る",
    f"{_IN_A_ZU_VERB}(?:ず(?:る|{_FINAL})|ぜしむる?|ぜしめる)": "じる",  # 減ず is no denial
    f"{_IN_A_ZU_VERB}ぜ(?=[ずぬらざ])": "じ",
    f"{_IN_A_SURU_VERB}せら(?:るる|る|れる)": "される",
    f"{_IN_A_SURU_VERB}せられ": "され",
    f"{_IN_A_SURU_VERB}せし(?:むる?|める)": "させる",
    f"{_IN_A_SURU_VERB}せし{_OCCASION}": "した",
    f"{_IN_A_SURU_VERB}せ(?=ざ[るれり](?!を))": "し",
    f"{_IN_A_SURU_VERB}す(?=べ(?:し|から))|(?<=[とに])(?<![落お]と)す{END}": "する",
}
_CAN_AND_MUST = {
    "(?:こと|事)?[はをも]?(?:能|あた|叶)[はわ][ずぬ]|(?:こと|事|(?<=る))を得[ずぬ]": "ことができない",
    "(?<=[一-龥]{2})し得[ずぬ]": "できない",
    f"(?:こと|事|(?<=る))を得(?:る|べし)?{END}": "ことができる",
    f"[用使]い得る?{END}": "使える",
    f"(?<=[一-龥]{{2}})し得る?{END}": "できる",
    "(?<=を)得(?=、)": "得て",
    f"(?<=[を、%％])得{END}": "得る",
    "ものと(?:心得|知れ|せよ)(?:よ|べし)?": "ものとする",
    "べから[ずぬ]": "ことはできない",
    f"(?<=[うくぐすつぶむるず])べし{END}": "",
}
_DENIALS: dict[str, Rewriting] = {
    "(?<=[一-龥])([かがさたばまらわ])んと(?=す[るれ]|し[たて]|せ)": _as_an_intention,
    "(?<![ごま])ざ[れら]ば|ずん?ば|(?<!さも)[な無]くん?ば": "なければ",
    "(?<!ご)ざり[しき]": "なかった",
    "(?<![ごま混交])ざる(?!を[得え])": "ない",
    "に(?:非|あら)ず(?:して)?(?=、)": "ではなく",
    "に(?:非|あら)(?:ず|ない)": "ではない",
}
_PAST_AND_IF: dict[str, Rewriting] = {
    f"({STEM})たる{_NOUN}": in_the_past(),
    f"({STEM})(?:たらば|たれば|なば)": in_the_past("ら"),
    f"({STEM})(?<![しじ出])し{_OCCASION}": in_the_past(),  # 劣位となりし時
    "(?<=[一-龥あわが])([かがさたばまらわ])ば(?![かうっいんこ])": _as_a_condition,
    "(?<=と)ならば": "なれば",
    "(?:(?<=得)|(?<=受け))ば": "れば",
}
_COPULAS_AND_ADJECTIVES = {
    f"{_BEFORE_A_COPULA}なる(?=時|とき|場合|間|際|限り|敵|相手|者)": "である",
    f"{_BEFORE_A_COPULA}なれば": "ならば",
    f"(?:{_BEFORE_A_COPULA}|(?<=のみ|まで))なり{LAST}": "である",
    f"(?<=[うする])なり{LAST}": "",
    f"(多|高|低|少な|等し|[無な])き{_OCCASION}": r"\1い",
    "(多|高|低|少な|等し)き(?=間|限り|ほど|なら|もの)": r"\1い",
}
_WORDS = {
    "(?:(?<=レベル|ランク)|(?<=人数|数値))、?(?=(?:己|我|自[身陣]|敵陣?)より)": "が",  # a subject with no が
    "(?<=[るたの])[折砌](?=[、にはの])": "際",
    "(?<![一-龥])己が(?=数値|傷|手|陣|身|ダメージ[をがはの上]|基礎|勝率|最終)": "己の",
    "[我わ]が(?=[出受与選使持負用得]|勝[つっ]|敗れ|[優劣]位[をと])": "我の",  # the subject of 我が出す手
}
_REWRITINGS = Rewritings(
    _SPELLINGS, _VERBS, _CAN_AND_MUST, _DENIALS, _PAST_AND_IF, _COPULAS_AND_ADJECTIVES, _WORDS
)


def modernised(sentence: str) -> str:
    """敵に与ふるダメージに二を加ふ"""
    return _REWRITINGS(sentence.translate(_OLD_LETTERS))
