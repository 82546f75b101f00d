"""Finding ability declarations in a reply, and refusing what might be one but cannot be read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import pairwise

from gm_bot.anka.phrases import CHAT, Clause, Token, any_of
from gm_bot.anka.text import name_key, name_pattern, possessive, quote
from gm_bot.engines.reading import Refused, check_no_prose
from gm_bot.language import phrase, spellings, term

ABILITY, CATEGORY, USE, DECLINE, JOIN, TIMES = "ability", "category", "use", "decline", "join", "times"

_USE = "使用|使う|使って|使います|使おう|使え|発動|真名解放|解放|開放|あり|有り|込み|切る|乗せ|付き"
_DECLINE = (
    "なし|無し|ナシ|抜き|温存(?:して)?|不使用|未使用|不要|(?:使用|発動)?(?:しない|せず|しません)"
    "|使わない|使わず|使いません|使わん|いらない|(?:と|取)っておく"
)
_NOUN = re.compile(rf"((?:[ァ-ヶー一-龠々]|(?<=.)の(?=.)){{2,}}?)(?:[をも]?(?:{_USE}).*|で)?")
_CHEERS = (
    "全力",
    "本気",
    "気合",
    "必勝",
    "安価",
    "了解",
    "一応",
    "多分",
    "絶対",
    "今度",
    "後半",
    "前半",
    "ファイト",
)
_USING = "[をも]?(?:使用|発動|使う|使います|解放|開放)(?:する|します|で)?"
_USED = re.compile(rf"([ァ-ヶー一-龠々a-zの]{{2,}}?){_USING}")
_USED_IN_ORDER = re.compile(rf"(.+?){_USING}")
_USED_IN_ENGLISH = re.compile("(?:use|using|cast|activate) ")
_MEANT = re.compile("使|発動|解放|開放|撃|打|切|乗せ")


@dataclass(frozen=True)
class Nameable:
    """An ability as replies can name it."""

    label: str
    words: tuple[str, ...]
    choices: tuple[str, ...] = ()
    public: bool = True


class Mentions:
    def __init__(self, abilities: Sequence[Nameable]) -> None:
        self._abilities = abilities
        self._public = {name_key(word): a.label for a in abilities if a.public for word in a.words}

    def patterns(self) -> dict[str, str]:
        """These go into the engine's vocabulary."""
        words = [(word, ability) for ability in self._abilities for word in ability.words]
        words.sort(key=lambda entry: len(name_key(entry[0])), reverse=True)
        return {
            ABILITY: "|".join(_pattern(word, ability) for word, ability in words),
            CATEGORY: "宝具|スキル",
            USE: rf"[をはも]?(?:{_USE})",
            DECLINE: rf"[をはも]?(?:まだ)?(?:{_DECLINE})",
            JOIN: "[ともやでをに]",
            TIMES: r" ?[×x*] ?[0-9]{1,2}|[0-9](?:回(?!目)|連続?|つ|発)",
        }

    def resolve(self, token: Token) -> tuple[str, str | None]:
        """The label and the choice that a mention means."""
        meant = [a for a in self._abilities if any(re.fullmatch(_pattern(w, a), token.text) for w in a.words)]
        if len(meant) > 1:
            options = term("か").join(
                phrase("anka.quote", text=possessive(a.label)) for a in meant if a.public
            )
            if options:
                raise Refused(phrase("abilities.refused.ambiguous", text=quote(token.text), options=options))
            raise Refused(phrase("abilities.refused.ambiguous_secret", text=quote(token.text)))
        ability = meant[0]
        for choice in ability.choices:
            if re.search(rf"[(:「【] ?(?:{any_of(spellings(choice))})[)」】]?$", token.text):
                return ability.label, choice
        if ability.choices:
            example = f"{possessive(ability.label)}({term(ability.choices[0])})"
            raise Refused(
                phrase(
                    "abilities.refused.needs_choice",
                    ability=possessive(ability.label),
                    example=example,
                    choices=term("・").join(map(term, ability.choices)),
                )
            )
        return ability.label, None

    def check_leftovers(
        self,
        clauses: Sequence[Clause],
        orders: Sequence[Clause],
        also: Sequence[str],
        *,
        unknown_names: bool = True,
    ) -> None:
        """Refuse chat that may be a declaration, rather than drop it. `also` adds words like 令呪."""
        known = any_of([*(word for ability in self._abilities for word in ability.words), *also])
        order_ids = set(map(id, orders))
        for clause in clauses:
            if clause.prose:
                self._check_prose(clause, known)
            else:
                self._check_clause(clause, id(clause) in order_ids, known, unknown_names)
        check_no_prose(clauses)
        last_named = max((clause.line for clause in orders if clause.of(ABILITY)), default=-1)
        for clause in orders:
            for token in drop_declined(clause.tokens):
                if token.kind == CATEGORY and clause.line > last_named:
                    raise Refused(phrase("abilities.refused.needs_name", kind=term(token.text)))

    def _check_clause(self, clause: Clause, is_order: bool, known: str, unknown_names: bool) -> None:
        chat, has_verb = clause.of(CHAT), bool(clause.of(USE))
        about_using = is_order or any(_MEANT.search(token.text) for token in chat)
        # Katakana beside a face, as in (｀・ω・´)ｼｬｷｰﾝ, is a sound effect.
        has_face = any(not re.search("[0-9a-zぁ-ヶ一-龠]", token.text) for token in chat)
        for token, after in pairwise([*clause.tokens, Token(CHAT, "")]):
            if token.kind != CHAT or re.search(_DECLINE, token.text) or re.match(_DECLINE, after.text):
                continue
            if known and (named := re.search(known, token.text)):
                acted_on = token.text[named.end() :].startswith(("を", "で", "し", "も"))
                if (about_using or acted_on) and not _is_quoted(token):
                    raise _unclear(named[0])
            elif unknown_names:
                used = (_USED_IN_ORDER if is_order else _USED).fullmatch(token.text)
                noun = _NOUN.fullmatch(token.text)
                typed = used[1] if used else noun[1] if noun else token.text
                near = self._nearest(typed)
                bare_name = noun and (has_verb or (is_order and not has_face and typed not in _CHEERS))
                if used or bare_name or (near and (is_order or len(clause.tokens) == 1)):
                    raise _unknown(typed, near)

    def _check_prose(self, clause: Clause, known: str) -> None:
        used = _USED_IN_ENGLISH.match(clause.prose)
        typed = clause.prose[used.end() if used else 0 :]
        # After a quotation mark or a colon, a name is only being listed.
        if known and (named := re.search(rf"(?<![a-z])(?:{known})(?![a-z])", typed)):
            if not re.search('[":]', clause.tokens[-1].gap + typed[: named.start()]):
                raise _unclear(named[0])
        elif (
            (close := get_close_matches(name_key(typed), self._public, n=1, cutoff=0.7))
            or used
            or clause.of(USE)
        ):
            raise _unknown(typed, self._public[close[0]] if close else None)

    def _nearest(self, typed: str) -> str | None:
        """Secret abilities are never suggested."""
        labels, key = self._public, name_key(typed)
        close = get_close_matches(key, labels, n=1, cutoff=0.6)
        close += [word for word in labels if len(key) >= 2 and key in word]
        return labels[close[0]] if close else None


def _is_quoted(token: Token) -> bool:
    """「令呪」と添えると… talks about the word."""
    return token.gap.endswith("「")


def _unclear(name: str) -> Refused:
    return Refused(phrase("abilities.refused.unclear", text=quote(name)))


def _unknown(typed: str, near: str | None) -> Refused:
    if near:
        return Refused(phrase("abilities.refused.misspelt", text=quote(typed), ability=possessive(near)))
    return Refused(phrase("abilities.refused.unknown", text=quote(typed)))


def _pattern(word: str, ability: Nameable) -> str:
    choices = any_of(each for choice in ability.choices for each in spellings(choice))
    return name_pattern(word) + (rf"(?: ?[(:「【] ?(?:{choices})[)」】]?)?" if choices else "")


def drop_declined(tokens: Sequence[Token]) -> list[Token]:
    """Remove what `ルーンなし` or `魔眼と宝具は温存` turns down, and the words that only join or confirm."""
    kept: list[Token] = []
    for token in tokens:
        if token.kind != DECLINE:
            kept.append(token)
            continue
        last = kept.pop() if kept else token
        while (
            len(kept) >= 2
            and kept[-1].kind == JOIN
            and kept[-1].text in "ともや"
            and kept[-2].kind in (ABILITY, CATEGORY)
        ):
            kept.pop()
            last = kept.pop()
        if kept and kept[-1].kind == ABILITY and re.search("[、,・]", last.gap):
            raise Refused(phrase("abilities.refused.unclear_in_list", text=quote(kept[-1].written)))
    return [token for token in kept if token.kind not in (JOIN, USE, CHAT)]
