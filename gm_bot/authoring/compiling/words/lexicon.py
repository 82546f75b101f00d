"""One ruleset's vocabulary, and cutting a sentence into tokens with it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import product

from gm_bot.anka.text import one_width
from gm_bot.authoring.compiling.words.compounds import joined
from gm_bot.authoring.compiling.words.figures import Figures
from gm_bot.authoring.compiling.words.phrases import Phrases
from gm_bot.authoring.compiling.words.respelling import respelled
from gm_bot.authoring.compiling.words.senses import sense_of
from gm_bot.authoring.compiling.words.sides import with_sides
from gm_bot.authoring.compiling.words.tokens import Token
from gm_bot.authoring.compiling.words.vocabulary import LEMMAS, NOUNS
from gm_bot.authoring.compiling.words.vocabulary.abilities import KINDS
from gm_bot.authoring.compiling.words.vocabulary.changes import STOCK
from gm_bot.authoring.compiling.words.vocabulary.conditions import FACTS, MEASURES
from gm_bot.authoring.compiling.words.vocabulary.filler import OUTSIDE_BATTLE
from gm_bot.authoring.compiling.words.vocabulary.lists import words
from gm_bot.authoring.compiling.words.vocabulary.sides import NOUNS_FOR_SPEAKERS, SIDES, SPEAKERS, SPOKEN_OF
from gm_bot.authoring.compiling.words.voices import in_standard_japanese
from gm_bot.authoring.compiling.words.voices.numerals import with_digits
from gm_bot.grammar.chunks import Chunk, chunks
from gm_bot.grammar.words import Term, analyse
from gm_bot.plugin.guides.glossary import Quantity
from gm_bot.plugin.guides.guide import Guide

_QUOTES = re.compile('([「」『』【】《》〈〉“”"\\[\\]])')
_OPENING = "「『【《〈“["
_KANJI = re.compile("[一-龥々]")
_KATAKANA = re.compile("[ァ-ヶー]")
_LATIN = re.compile("[A-Za-z]")
_BETWEEN_TERMS = re.compile("(?:のみ|限定|[のをにがはとやかで時後:・、,/=])*")
_OKURIGANA = re.compile("[えびぶんばべしつ]")
_CONJUGATED = re.compile(
    "[いしけげてめ]ま(?:す|せん|し[たて])|[しけげて](?:た(?![びめだ])|て)|[けげて](?:られ|る|れば)"
)
"""A term that ends so is a verb: 扱います, 引き分けた, 切り捨てられる."""
_UNREAD_ENDING = re.compile("[たなだ]ら|[せへれけ]ん|ぬ|ね[えぇ]|まい|ざ[るれ]")
"""Among a word's particles, one of these is a denial or a condition that the analyser has missed."""
_RUNS_ON = re.compile("かつて|同じく|なんと[かな]|ぶん[ぶ投殴な回]")
"""Words that only begin with a term."""
_STARTS = words(
    "、開始 開始 の開始 の始め の初め のはじめ の幕開け の始まり の最初 の冒頭 の頭 冒頭 を始める "
    "が始まる が始まった が開始した が始まる前"
)
_ENDS = words(
    "、終了 終了 の終了 の終わり の最後 が終わる が終わった が終了する が終了した "
    "終了後 を終える を終えた の締め の締めくくり の終了後 の終い のしまい の果て の果てる の終わる"
)
_OPENINGS = words("戦闘開始前 開幕 開戦 戦闘突入 戦闘に入る 戦闘に入った 戦闘に突入した 出会い頭")
_LOANWORDS = words("セット ターン ポイント パーセント")
"""Those that are part of a figure, and no term."""
_BURDENS = ("hit_taken", "use_cost", "status_taken", "wound_penalty", "halved", "hindered")


class Lexicon:
    def __init__(self, guide: Guide, house: Mapping[str, str]) -> None:
        assert guide.language is not None
        self.guide, self.language, self.glossary = guide, guide.language, guide.glossary
        own, moments = guide.glossary, guide.language.moments
        self.lap = guide.language.round_word
        self.facts = (*own.facts, *(fact for fact in FACTS if set(fact.at) <= set(moments)))
        shared = (each for each in STOCK if each.effect.get("when", "declared") in moments)
        self.stock = (*own.stock, *shared)
        self.measures = {**MEASURES, **own.measures}
        self.quantities = {
            one_width(label): Quantity(when, percent=_is_rate(when, own.quantities), burden=when in _BURDENS)
            for when, label in guide.moments.items()
            if moments[when].kind != "event" and when != "always" and not moments[when].outside
        } | {word: each for word, each in own.quantities.items() if " " not in word}
        self.stats = (*guide.blanks.get("stat", ()), *([own.ranks.unplayed] if own.ranks else ()))
        self._figures = Figures(self.lap, own.hands)
        self._terms = {spelling.lower(): token for spelling, token in self._spellings()}
        self._house = {one_width(word).lower(): one_width(meaning) for word, meaning in house.items()}
        self._term = _any_of(self._terms)
        self._term_or_house = _any_of([*self._terms, *self._house])
        loanwords = re.findall("[ァ-ヶー]{2,}", " ".join([*self._terms, *self._house, *_LOANWORDS]))
        self._loanwords = sorted(set(loanwords), key=lambda word: (-len(word), word))
        described = [
            (frozenset(phrase.split()), self._name_of(quantity))
            for phrase, quantity in own.quantities.items()
            if " " in phrase
        ]
        figures = [word for word, each in self.quantities.items() if not moments[each.when].words]
        self._phrases = Phrases(self._terms, figures, described)

    def _name_of(self, quantity: Quantity) -> str:
        return next(word for word, each in self.quantities.items() if each.when == quantity.when)

    def _spellings(self) -> Iterator[tuple[str, Token]]:
        """A later one replaces an earlier."""
        own, moments = self.glossary, self.language.moments
        cases = [word for moment in moments.values() for word in moment.words.values() if len(word) == 2]
        phrased = " ".join(
            [*(fact.words for fact in self.facts), *(each.words for each in self.stock), *own.quantities]
        ).split()
        nouns = [word.strip(">") for word in (*phrased, *cases) if not re.search("[{ぁ-ん0-9]", word)]
        for word in (*nouns, *KINDS, *self.quantities, *self.measures, *own.roles, self.lap):
            yield word, Token("term", word)
        for word in OUTSIDE_BATTLE:
            yield word, Token("outside", word)
        yield "使い魔", Token("unknown", "使い魔", unit="名詞")
        yield from ((each, Token("term", "その", unit="person")) for each in NOUNS_FOR_SPEAKERS)
        for side, spellings in SIDES.items():
            word, _, unit = side.replace("own", "self").partition(" ")
            yield from ((each, Token("side", word, unit=unit)) for each in spellings.split())
        actions = [word for word in self.guide.blanks.get("action", ()) if word not in ("能力", "反撃")]
        kinds = {str(word): "stat" for word in self.stats} | {str(word): "action" for word in actions}
        bare = dict.fromkeys(kinds, "")
        for word, others in (*NOUNS.items(), *bare.items(), *own.spellings.items()):
            token = Token(kinds.get(word, "term"), word)
            yield from ((each, token) for each in others.split())
            if word not in LEMMAS or not re.search("[いうくすつぶむる]$", word):
                yield word, token
        for when, label in self.guide.moments.items():
            if moments[when].kind == "event":
                yield one_width(label), Token("time", when)
        yield from self._times()
        for phase in own.phases:
            yield from ((each, Token("time", phase.event, unit="phase")) for each in phase.words.split())
        if self.guide.stretch:
            yield f"{one_width(self.guide.stretch)}のあいだ", Token("span", "set")

    def _times(self) -> Iterator[tuple[str, Token]]:
        which = ("", "毎", "各", "その", "この", "使用した", "発動した", "宣言した")
        rounds = [each + self.lap for each in which]
        laps, ends = {"round": rounds, "battle": ["戦闘", "戦い", "バトル"]}, {"start": _STARTS, "end": _ENDS}
        yield from ((each, Token("time", "battle_start")) for each in _OPENINGS)
        for (period, subjects), (end, endings) in product(laps.items(), ends.items()):
            for subject, ending in product(subjects, endings):
                when = f"{period}_{end}".replace("round_end", self.glossary.round_end)
                yield subject + ending, Token("time", when)

    def tokens(self, sentence: str) -> list[Token]:
        text, quoted = _unquoted(self._in_the_games_words(sentence))
        found = dict(self._scan(text, quoted))
        terms = [
            Term(start, end, token.kind, conjugates=bool(_CONJUGATED.match(text, end - 1)))
            for (start, end), token in found.items()
        ]
        tokens = []
        for chunk in chunks(text, analyse(text, terms)):
            term = found.get((chunk.head.start, chunk.head.end)) if chunk.head.term else None
            tokens.append(_token(text, chunk, term or self._word(chunk)))
        tokens = with_sides(tokens, self.glossary.roles, sentence)
        return self._phrases.joined(joined(tokens, self.glossary.roles))

    def _word(self, chunk: Chunk) -> Token:
        """One that is not written as a term is, though the dictionary may spell it so: おなじ, ぜったい."""
        if chunk.lemma in (*SPEAKERS, *SPOKEN_OF):
            return Token("term", "その", unit="person")
        if word := sense_of(chunk):
            return Token("term", word)
        is_in_kana = re.fullmatch("[ぁ-ん]{3,}", chunk.head.text)
        term = self._terms.get(chunk.lemma) if is_in_kana else None
        return term or Token("unknown", chunk.lemma, unit=chunk.head.part)

    def _in_the_games_words(self, sentence: str) -> str:
        text = respelled(in_standard_japanese(sentence, self._loanwords), self.lap)
        if self._house:
            text = self._term_or_house.sub(lambda word: self._house.get(word[0].lower(), word[0]), text)
        text = with_digits(text)
        for pattern, meaning in self.glossary.phrases.items():
            text = re.sub(pattern, meaning, text)
        return text

    def _scan(self, text: str, quoted: Mapping[int, int]) -> Iterator[tuple[tuple[int, int], Token]]:
        at = last = 0
        while at < len(text):
            end = quoted.get(at, 0)
            if end and not self._is_all_terms(text[at:end]):
                found: tuple[Token, int] | None = Token("name", text[at:end]), end
            else:
                found = self._longest(text, at, fenced=bool(end) or at == last)
                if end and not found:  # its bracket ends it, whatever follows
                    found = self._longest(text[:end], at, fenced=True)
                elif at + 1 in quoted and not found:  # 敵「鬼」
                    found = self._longest(text[: at + 1], at, fenced=at == last)
            if found:
                token, last = found
                is_quoted = last == end and token.kind == "term"
                yield (at, last), replace(token, unit="quoted") if is_quoted else token
                at = last
            else:
                at += 1

    def _is_all_terms(self, text: str) -> bool:
        at = 0
        while at < len(text) and (found := self._longest(text, at, fenced=True)):
            between = _BETWEEN_TERMS.match(text, found[1])
            at = between.end() if between else found[1]
        return at == len(text)

    def _longest(self, text: str, at: int, *, fenced: bool) -> tuple[Token, int] | None:
        """`fenced` says that no word runs into this place from the left."""
        figure, term = self._figures.at(text, at), self._term.match(text, at)
        if term and self._is_inside_a_word(text, term, fenced=fenced):
            term = None
        if figure and term and text[at] not in "0123456789" and figure[0].kind == "delay":
            return figure
        if term and term[0].lower() in self._terms and (not figure or term.end() >= figure[1]):
            return self._terms[term[0].lower()], term.end()
        return figure

    def _is_inside_a_word(self, text: str, term: re.Match[str], *, fenced: bool) -> bool:
        """As 敵 is in 無敵, and ステ in ステップ."""
        before, after = "" if fenced else text[term.start() - 1], text[term.end() : term.end() + 1]
        if self._term.match(text, term.end()) or self._figures.at(text, term.end()):
            after = ""
        if _RUNS_ON.match(text, term.start()) or text.startswith(("ります", "りませ"), term.end() - 1):
            return True
        if len(term[0]) == 1 and _KANJI.match(term[0]):
            neighbours = before.strip("時間際合") + after
            return bool(_KANJI.search(neighbours) or _OKURIGANA.match(after))
        return any(
            (script.match(term[0][0]) and script.match(before))
            or (script.match(term[0][-1]) and script.match(after))
            for script in (_KATAKANA, _LATIN)
        )


def _is_rate(when: str, quantities: Mapping[str, Quantity]) -> bool:
    return any(each.percent for each in quantities.values() if each.when == when)


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True))), re.IGNORECASE)


def _unquoted(text: str) -> tuple[str, dict[int, int]]:
    """The text without its quotation marks, and where each quotation starts and ends."""
    plain, quoted, start = "", {}, None
    for piece in _QUOTES.split(text):
        if not _QUOTES.fullmatch(piece):
            plain += f"、{piece}" if plain[-1:].isdigit() and piece[:1].isdigit() else piece
        elif piece in _OPENING or (piece == '"' and start is None):
            start = len(plain)
        elif start is not None:
            quoted[start], start = len(plain), None
    return plain, {start: end for start, end in quoted.items() if start < end}


def _token(text: str, chunk: Chunk, token: Token) -> Token:
    """With its particles and its conjugation."""
    head = chunk.head
    if re.search("[<>≦≤≧≥≠≒±]", chunk.marks):  # a sign that was not read is a word that is not known
        token = Token("unknown", head.text + chunk.marks)
    if _UNREAD_ENDING.search(chunk.case):
        token = Token("unknown", head.text + chunk.case)
    is_listed = "・" in chunk.marks or ("&" in chunk.marks and token.kind in ("stat", "action", "name"))
    return replace(
        token,
        head=head.text,
        text=text[head.start : chunk.end],
        case=chunk.case + "・" if is_listed else chunk.case,
        link=chunk.link,
        auxiliaries=chunk.auxiliaries,
        negated=chunk.negated,
        passive=chunk.passive,
        potential=chunk.potential,
        past=chunk.past,
        comma=bool(re.search("[、,/;:→…&]", chunk.marks)),
        conjugates=head.conjugates,
    )
