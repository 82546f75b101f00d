"""What a GM writes about a rule, and not as one: examples, questions and answers, and its history."""

import re
from enum import Enum, auto


class Note(Enum):
    EXAMPLE = auto()
    QUESTION = auto()
    ANSWER = auto()
    SUMMARY = auto()
    HISTORY = auto()
    """Of a change that the rules already show."""
    REVISION = auto()
    """A change, or somebody's words, that they do not show. It may be the rule now."""


_MARK = r"[0-9]?\s*(?:[.:、)\]】]|\s)\s*"
A_QUESTION = re.compile(rf"[\[【]?(?:Q|質問|問){_MARK}")
AN_ANSWER = re.compile(rf"[\[【]?(?:A|回答|答え?){_MARK}|→")
_ASKS_FOR_THE_RULE = re.compile(
    "(?:これは|このスキル[はの]|じゃあ|で)?、?(?:(?:どんな|どういう|どのような|何の)(?:効果|スキル|能力|宝具|技|もの)"
    "|何ができ|何が起[きこ]|何をする|(?:効果|性能|回数|使用回数|コスト|消費|使い方|制限)(?:は|って|を教えて)(?:何|なに)?"
    "|(?:1日)?何[回度](?:でも|まで)?(?:使え)?|いつ(?:でも|から)?(?:使え|発動)|(?:他|ほか)に(?:効果)?は)"
    "(?:する|します|あり|ある|ます|です|ください|[るなのか])*[?。]?"
)
_AN_EXAMPLE = re.compile(
    r"[(\[【]?(?:(?:計算|使用|処理|適用|具体)?例[0-9]?[:)\]】]|例えば|たとえば|(?i:ex|e\.g)[.:)])"
)
_CHANGED = "[上下]方修正|修正|変更|調整|弱体化|強化|ナーフ|追記|補足|追加|削除|撤廃|反映|訂正|改訂"
_THEN = "以前|旧版?|前回|前スレ|前版|初版|当初|元々|もともと|(?:変更|修正|調整)前|[0-9]スレ目|第.次"
_WHY = "すぎ|過ぎ|質問|指摘|要望|との声|抜けて|忘れ|と思っ|分かりにく|わかりにく|誤[字記]|バランス|裁定"
_HISTORY = re.compile(
    rf"(?:{_THEN}|{_WHY}).*(?:(?:{_CHANGED})(?:済み?|です|しました|した)?|(?:[下上]げ|直し|変え|戻し|減らし|増やし)(?:まし)?た)\W*$"
    rf"|^\W*(?:{_THEN})(?:で?は|までは|:).*[0-9].?(?:だった|でした)?\W*$"
    rf"|(?:{_CHANGED})(?<!反映)(?:済み?|しました)\W*$"
    r"|[0-9].?から(?:引き)?(?:[下上]げ|減らし|増やし)(?:まし)?た\W*$"
    r"|^\W*(?:調整メモ|(?:変更|更新|修正|調整)履歴):"
    r"|(?:すぎ|過ぎ)(?:たら|るようなら).{0,12}(?:直|修正|調整|ナーフ|弱体|下げ)"
)
_A_NEW_TERM = re.compile("のみ|だけ|限定|ように?(?![なだ])|なくし|不可|対象外")
_WHAT_IT_BECAME = re.compile(
    f"(?:→|今は|現在は)[^0-9、。]{{0,4}}([0-9]+)|([0-9]+)(?!日目|スレ|版)[^0-9、。]{{0,4}}[にへ]"
    f"|([一-龥ァ-ヶ]{{2}})(?<!時)[にへと](?:{_CHANGED}|し)"
)


def gives_the_rule(question: str, answer: str) -> bool:
    """どんな効果? and 何回使える? name no case, so their answers need no question before them."""
    return bool(_ASKS_FOR_THE_RULE.fullmatch(question)) and not re.match("はい|いいえ|いや|うん", answer)


def is_an_example(text: str) -> bool:
    return bool(_AN_EXAMPLE.match(text))


def is_a_summary(label: str | None, text: str, rules: str) -> bool:
    """概要：筋+10, of rules that give that figure in full."""
    figures = set(re.findall("[0-9]+", text))
    return label in ("概要", "要約") and bool(figures) and figures <= set(re.findall("[0-9]+", rules))


def change_in(text: str, rules: str) -> Note | None:
    """強すぎたので+10に下方修正 is history only if `rules`, the rest of the text, have that figure."""
    if not _HISTORY.search(text):
        return None
    figures = re.findall("[0-9]+", rules)
    news = ["".join(found) for found in _WHAT_IT_BECAME.findall(text)]
    is_shown = all(new in figures if new.isdigit() else new in rules for new in news)
    is_stale = any(old in figures for old in re.findall("([0-9]+).?から", text)) and not news
    return Note.HISTORY if is_shown and not is_stale and not _A_NEW_TERM.search(text) else Note.REVISION
