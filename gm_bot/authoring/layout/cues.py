"""What a few words of a tidy line suggest that it is. The same cues serve every system."""

import re

from gm_bot.authoring.labels import has_words

_TERM = (
    "勝率|ダメージ|補正|修正|ラウンド|ターン|判定|ステータス|上限値|攻撃力|防御力|威力|装甲|現界値|精神力|HP"
)
_RULE = re.compile(
    rf"(?<![A-Za-z0-9+-])[+×-] ?[0-9]|[0-9] ?%|[0-9]d[0-9]|[にを][0-9]+点|(?:{_TERM})[^。]{{0,30}}[0-9]"
    rf"|[0-9][^。]{{0,12}}(?:{_TERM})"
    "|勝率|(?:優位|劣位|引分)[をにのと]|[をは]無効|無効化さ|ペナルティを|HP[+-]|(?:補正|修正|ボーナス)を(?:与|加|得|受)"
    "|令呪[をが]?[0-9一二三][画角]|[0-9][画角]の令呪|(?:離脱|撤退|逃走)[をにがは][^。]{0,6}(?:成功|妨害)"
    "|半減(?:され|しな|を受け)|ダメージを(?:受けな|半減|軽減|回復)|判定を振り直|(?:離脱|撤退)でき|[軽重]傷(?:でも|時|の[間時場])"
)
_NARROWING = re.compile(
    "^(?:※|ただし|但し|なお)|のみ|しか|だけ|こそ|限[りるら定]|場合|以外|なければ|ない(?:と|時)|必要|条件|不可"
    "|(?:でき|出来|使え|効か|働か|通じ|発動し|発揮し)(?:ない|ず|ません)"
)
_CONDITION_ENDING = re.compile(
    r"(?:(?<!の)時|とき|場合|際|のみ|限定|限り|にて|なら|以上|以下|以降|以外|不可|専用|条件|効果|(?:戦闘|発動|使用|解放|変身)[中後前]"
    r"|(?:優位|劣位|引分|負傷|重傷|軽傷)の時|[0-9](?:回|手|段階)目)\)?$"
)
_LEAD_IN = re.compile(
    "(?<![0-9A-Z%+ァ-ヶー一-龥」】])(?:以下|下記)[のかをよ]|次の(?:中|うち|効果|スキル|能力|いずれ|[0-9一二三])|、$"
)
_ORDINARY = re.compile("[0-9A-Za-zぁ-んァ-ヶ一-龥]")
_STROKES = re.compile("[二三一人ノ入八从彡ミハヽゝつくへしィイトレリルソツシ丁厂工乂ニムvVyYiIljrxXoO]")


def may_be_rule(text: str) -> bool:
    return bool(_RULE.search(text))


def is_term(text: str) -> bool:
    return bool(re.fullmatch(f"(?:与える|受ける|[与被]|基礎|最終)?(?:{_TERM})", text))


def may_narrow(text: str) -> bool:
    return bool(_NARROWING.search(text))


def ends_as_condition(text: str) -> bool:
    """`夜間のみ`, `真名解放時`: a label for the text under it, and no ability's name."""
    return bool(_CONDITION_ENDING.search(text))


def leads_into_list(text: str) -> bool:
    return bool(_LEAD_IN.search(text))


def may_be_name(text: str) -> bool:
    """Of an ability or a character."""
    if not 0 < len(text) <= 40 or not has_words(text) or may_be_rule(text) or is_art(text):
        return False
    return not re.search(
        "。|[、をがはにでもと]$|(?:する|される|できる|ない|ます|です|である)$|^[をがにの][^ぁ-ん]", text
    ) or bool(re.fullmatch("[ぁ-ん]{2,8}", text) and not re.search("する|ない|ます|です", text))


def is_art(text: str) -> bool:
    """AA: mostly marks, and letters that are used for their shape."""
    drawn = text.replace(" ", "")
    letters = len(_ORDINARY.findall(_STROKES.sub("", drawn)))
    marks = len(re.findall(r"[^\w「」『』【】《》・、。!?%+]|_", re.sub(r"\.{3}", "", drawn)))
    has_a_word = re.search("[ぁ-んァ-ヶ一-龥]{2}", _STROKES.sub(" ", drawn)) or any(
        len(_ORDINARY.findall(_STROKES.sub("", run))) > 1 for run in re.findall("[ぁ-んァ-ヶー]{4,}", drawn)
    )
    if has_a_word and letters >= len(drawn) / 4:
        return False
    return (
        marks >= 3
        and letters < len(drawn) / 3
        and not re.search(r"[+-][0-9]|:[A-E]|\w\W{0,3}\([A-E]\+*\)$", drawn)
    )
