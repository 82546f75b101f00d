"""A verb's other forms, from its stem. The dictionary says how it conjugates."""

import re

from gm_bot.authoring.compiling.words.voices.rewriting import Rewriting
from gm_bot.grammar.words import analyse

STEM = "[一-龥ぁ-ん]{0,5}?[いきぎしちびみりえけげせてねべめれじ得出来見]"
"""Text that may end in a verb's stem."""

_PAST = {"うつる": "った", "く": "いた", "ぐ": "いだ", "す": "した", "ぬぶむ": "んだ"}


def in_plain_form(found: re.Match[str]) -> str:
    """Rewrites a stem, which is the first group, and its ending."""
    return _plain_form(found[1]) or found[0]


def in_the_past(ending: str = "") -> Rewriting:
    def rewritten(found: re.Match[str]) -> str:
        past = _past_form(found[1])
        return past + ending if past else found[0]

    return rewritten


def _plain_form(stem: str) -> str | None:
    """選び becomes 選ぶ. None if it is no verb's."""
    *_, verb, _ = analyse(f"を{stem}ます")
    if verb.form != "連用形" or verb.part not in ("動詞", "助動詞") or not stem.endswith(verb.text):
        return None
    return stem.removesuffix(verb.text) + verb.plain


def _past_form(stem: str) -> str | None:
    """選び becomes 選んだ."""
    plain = _plain_form(stem)
    if plain is None:
        return None
    if plain in (stem + "る", stem.removesuffix("し") + "する", stem.removesuffix("き") + "くる"):
        return stem + "た"
    return next((plain[:-1] + past for endings, past in _PAST.items() if plain[-1] in endings), None)
