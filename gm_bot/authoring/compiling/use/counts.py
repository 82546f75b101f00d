"""How often it can be used, in any wording: 鐘は一日に一度しか鳴らぬ, 次のラウンドは息が切れて使えない."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from gm_bot.authoring.compiling.sentences.limits import SURROUNDINGS
from gm_bot.authoring.compiling.use.supplies import text_in_digits
from gm_bot.authoring.compiling.words.tokens import Bag, Token
from gm_bot.grammar.predicates import Link

_A_LIMIT = re.compile("まで|迄|だけ|のみ|しか|きり|限[りる度ら]|上限|限界|が?精一杯|です|でござ")
_ITS_TERMS = ("使用", "発動", "任意", "自動", "この効果", "この能力", "消耗品")
_NARROWS = re.compile("に対して|[にで]?(?:のみ|だけ)")
_USED = Token("term", "使用", "使用")
_A_CASE = re.compile("時|とき|場合|際|間|あいだ|中|うち|前|後|相手|条件|必要")


def as_a_count(tokens: Sequence[Token]) -> list[Token]:
    """For an ability whose effects are stated elsewhere, so that this verb is only a way of using it."""
    tokens = _without_its_reason(tokens)
    uses = [token for token in tokens if token.kind == "uses"]
    others = [token for token in tokens if token not in uses]
    if not (uses and all(map(_is_idle, others))):
        return [_as_using(before, token) for before, token in zip([None, *tokens], tokens, strict=False)]
    can = any(token.potential or "られる" in token.auxiliaries for token in others)
    if Bag(tokens[-2:]).negated != any("しか" in token.case for token in tokens[:-2]):
        is_not_twice = [(token.word, token.case[:1]) for token in uses] in ([("2", "は")], [("2", "も")])
        return [replace(uses[0], word="1", case=""), _USED] if is_not_twice else list(tokens)
    is_its_name = [token.case for token in tokens[-2:]] == ["の", ""] and tokens[-2] in uses  # 1日1回の大技
    if not (can or is_its_name or Bag(others).has("使用", "任意") or _A_LIMIT.search(text_in_digits(tokens))):
        return list(tokens)
    if not any(
        t.kind == "unknown" or (t.potential and not (t.is_light or t.means(*_ITS_TERMS))) for t in others
    ):
        return list(tokens)
    kept = [replace(token, negated=False, link=None) for token in others if token.means(*_ITS_TERMS)]
    each = [Token("term", "それぞれ")] if re.search("各|ずつ", text_in_digits(tokens)) else []
    return [*(replace(token, case="") for token in uses), *kept, *each]


def _without_its_reason(tokens: Sequence[Token]) -> Sequence[Token]:
    """火薬がもったいないから、1日1回きり"""
    cut = next((at for at, token in enumerate(tokens, 1) if token.link is Link.REASON), 0)
    reason, rest = tokens[:cut], tokens[cut:]
    is_a_count = any(token.kind == "uses" for token in rest[:1])
    return rest if is_a_count and all(_is_idle(token) or token.means("持つ") for token in reason) else tokens


def _is_idle(token: Token) -> bool:
    """It can be no condition, no price and no effect."""
    if (
        token.link is Link.CONDITION
        or _A_CASE.fullmatch(token.head)
        or token.case.startswith(("では", "なら"))
    ):
        return False
    if token.kind == "unknown":
        is_a_setting = SURROUNDINGS.search(token.head) or _NARROWS.fullmatch(token.case)
        return not (is_a_setting or token.head.endswith(("時", "中")) or re.search("[0-9]", token.head))
    is_an_everyday_verb = token.conjugates and token.potential  # 出せる, かぶることができる
    is_its_own = token.word == "self" or token.means(*_ITS_TERMS, "最大", "宝具", "スキル")
    return token.is_light or is_its_own or (is_an_everyday_verb and not token.means("離脱", "振り直す"))


def _as_using(before: Token | None, token: Token) -> Token:
    """1日1回撃てて、…; 1日1回、…を選んで演奏できる"""
    follows = before is not None and (
        before.kind in ("uses", "ordinal") or before.means("選ぶ", "指定", "使用")
    )
    is_a_use = follows and token.kind == "unknown" and token.potential and not token.negated
    return replace(token, kind="term", word="使用") if is_a_use else token


def is_colour_for(tokens: Sequence[Token], aside: Sequence[Token]) -> bool:
    """毒霧を吹く（任意、1日1回）: the aside is all that is left to read."""
    is_a_count = any(token.kind == "uses" for token in aside)
    is_only_terms = all(token.kind == "uses" or token.means(*_ITS_TERMS) for token in Bag(aside).rest)
    is_told = any(token.kind == "unknown" for token in tokens) and not Bag(tokens).negated
    return is_a_count and is_only_terms and is_told and all(map(_is_idle, tokens))


def as_a_wait(tokens: Sequence[Token]) -> list[Token]:
    """使った次のラウンドは喉が潰れて使えない: why it must wait is only colour."""
    spans = [token for token in tokens if token.kind in ("span", "delay") or token.means("連続")]
    others = [token for token in tokens if token not in spans and token.head not in ("後", "続く")]
    is_barred = any(token.means("使用", "発動", "待ち時間") for token in tokens[-3:]) and tokens[-1].negated
    if not (spans and is_barred and all(_is_idle(token) or token.means("待ち時間") for token in others)):
        return list(tokens)
    objects = [(before, noun) for before, noun in pairwise([tokens[0], *tokens]) if noun in others]
    names_it = any(noun.case == "が" and verb.means("使用", "発動") for noun, verb in pairwise(tokens))
    if names_it or any(_is_another_thing(before, noun) for before, noun in objects):
        return list(tokens)
    return [token for token in tokens if token.kind != "unknown" or token not in others]


def _is_another_thing(before: Token, noun: Token) -> bool:
    """次のラウンドは盾を使えない is no wait for this ability, as この忍法は… is."""
    is_what_is_used = noun.case in ("は", "を", "も") and not noun.is_light and noun.kind != "side"
    is_itself = before.head in ("この", "本") or noun.means("この能力", "この効果", "使用", "待ち時間")
    return is_what_is_used and not is_itself
