"""The copulas and last words that mark a region or a character: や, じゃ, っす, だお, にゃ."""

from gm_bot.authoring.compiling.words.vocabulary.lists import words
from gm_bot.authoring.compiling.words.voices.rewriting import AFTER_A_NOUN, END, LAST, Rewritings

_WAYS_TO_SAY_DESU = "|".join(
    words("でやんす でごわす でありんす でげす でおじゃる でしゅ でちゅ でーす ざます ざんす")
)
_FLOURISH = "|".join(
    words(
        "お にゃ にゃん ニャ ニャン にょ ぴょん わん ワン ぽよ もん ナリ ンゴ アル ロボ ゾ ぞ ぞい ぞよ ぜ "
        "ぜよ わ わい のう ねん で の よ よん ね のだ んだ だ べ べさ っぺ がや がね ぎゃ っちゃ ってばよ "
        "さー ずら そうな"
    )
)
_AFTER_A_SUBJECT = f"(?:{AFTER_A_NOUN}|(?<=[んのけみでつしりち]))"
"""Where や can be the copula, and is not the start of やる."""
_AFTER_A_PREDICATE = "(?:(?<=[うくぐすつぶむるだ])|(?<=ない)|(?<=ません))"

_POLITE_COPULAS = {
    "でありま(?=[すし])": "で",
    f"{_WAYS_TO_SAY_DESU}|(?<!も)どすえ?(?![るれ])|デ[ー〜]?ス{END}": "です",
    f"[っッ][すス](?=[よねかがしけわぞ]|{END})": "です",
    f"(?<=[くぐすつぬぶむる])で(?:ある|す){LAST}": "",  # できぬでござる
    f"ま(?:しゅ|ちゅ|ーす)|(?<=[りきし])やす{LAST}": "ます",
}
_PLAIN_COPULAS = {
    "じゃ(?=な[いくかけ]|ありま)": "では",
    f"{_AFTER_A_SUBJECT}や(?=な(?:い|くて|かった|ければ))": "では",
    f"{_AFTER_A_SUBJECT}(?:や|じゃ)のうて": "ではなくて",
    f"{_AFTER_A_SUBJECT}(?<![んで癒増冷燃肥])(?:や|じゃ)(?=った|から|けど|と(?![ぁ-ん])|し、)": "だ",
    "(?:(?<=ん)|(?<=まで))(?:や|じゃ)(?=から|けど|ったら)|じゃ(?=が)": "だ",
    f"(?<![いき])(?:や|じゃ)(?:で|ぞい?|わい?|な|ね|ねん|よ|のう?|と|て)?{LAST}": "だ",
    f"{AFTER_A_NOUN}じゃあ?(?=[、一-龥ァ-ヶ])": "では",  # 森じゃ、…
}
_LAST_WORDS = {
    f"{_AFTER_A_PREDICATE}(?:{_FLOURISH}){{1,4}}{LAST}": "",
    f"(?<=ん)(?:が[ねや]|でよ|っちゃん?){LAST}": "",
    rf"(?<=[%％点回倍効\d])(?!だ)(?:な?(?:{_FLOURISH})|な){LAST}": "",
}
_DRAWN_OUT = {f"(?<=[ぁ-ん])[ーッァィゥェォ]+{END}": "", "(?<=[ぁ-ん])[ー〜～~](?=[ぁ-ん])": ""}
_REWRITINGS = Rewritings(_POLITE_COPULAS, _PLAIN_COPULAS, _LAST_WORDS, _DRAWN_OUT)


def with_plain_endings(sentence: str) -> str:
    """劣位やったら＋５じゃ"""
    return _REWRITINGS(sentence)
