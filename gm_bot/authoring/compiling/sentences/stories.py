"""The shapes that a story's sentences have, and a rule's do not."""

import re
from collections.abc import Sequence

from gm_bot.authoring.compiling.words.tokens import Token
from gm_bot.authoring.compiling.words.vocabulary.lists import words
from gm_bot.grammar.predicates import Link

_HEARSAY = re.compile(
    "(?:と[い言]う(?!こと[にと]|扱い)|とされる|と(?:言|い)われ|と伝|と呼ば|と噂|らしい|そうだ|とか|由来|逸話|伝承|伝説)[^、]{0,8}$"
)
_RHETORICAL = re.compile("(?:[だあ]ろうか?|でしょうか?|ものか|ことか|から(?:だ|である|です))[。?!]*$")
_SORTS = words("スキル 宝具 能力 技術 魔術 技能 もの 体術 異能")


def is_a_story(text: str, tokens: Sequence[Token]) -> bool:
    """It is told as past, as hearsay, as a reason or as a musing."""
    ended = bool(tokens) and tokens[-1].past and tokens[-1].link in (Link.END, Link.NOUN)
    figures = any(t.is_signed or t.unit in ("%", "点") or t.kind in ("uses", "ordinal") for t in tokens)
    return not figures and (ended or bool(_HEARSAY.search(text) or _RHETORICAL.search(text)))


def only_describes(tokens: Sequence[Token]) -> bool:
    """It ends in a noun that the rest describes, as in あらゆる攻撃を受け流す技術."""
    if any(t.is_signed or (t.kind in ("figure", "uses", "chance") and t.unit) for t in tokens):
        return False
    content = [token for token in tokens if not token.means("有る")]
    if not content or content[-1].conjugates or set(content[-1].auxiliaries) - {"だ", "です", "た"}:
        return False
    if len(content) > 1 and content[-2].case == "を":  # 真名を看破
        return False
    if content[-1].head in ("注意", "要注意"):  # 〜ので注意
        return False
    return content[-1].kind == "unknown" or content[-1].head in _SORTS
