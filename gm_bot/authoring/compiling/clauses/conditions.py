"""Reading a condition into tests."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import zip_longest

from gm_bot.authoring.compiling.clauses.circumstances import circumstance, unknown_circumstance
from gm_bot.authoring.compiling.clauses.comparisons import comparison, other_way
from gm_bot.authoring.compiling.clauses.model import (
    Scene,
    Test,
    all_of,
    opposite,
    shared_moments,
)
from gm_bot.authoring.compiling.words.tokens import Bag, Token, Unread
from gm_bot.authoring.compiling.words.vocabulary.conditions import REVERSING
from gm_bot.authoring.compiling.words.vocabulary.lists import words
from gm_bot.grammar.predicates import Link
from gm_bot.plugin.guides.glossary import Fact

_SPARE = words("選ぶ 得る 受ける 使用 状態 参戦 ステータス 持つ 指定 使用タイミング いずれか 発動")
"""Words that a fact may be told with."""
_SUBJECTS = ("side", "stat", "action")
_EITHER = ("か", "や", "・", "と")


def read_condition(scene: Scene, tokens: Sequence[Token]) -> list[Test]:
    """What cannot be read becomes a guess for the GM to settle."""
    tests: list[Test] = []
    for piece in _cut(tokens, _both):
        passed = scene.forks.passed
        try:
            tests += known_condition(scene, piece)
        except Unread:
            if scene.forks.passed > passed:  # its words are the game's, and only this meaning of them fails
                raise
            tests.append(unknown_circumstance(scene, piece))
    if shared_moments([test for test in tests if test.at]) == ():
        raise Unread
    return tests


def known_condition(scene: Scene, tokens: Sequence[Token]) -> list[Test]:
    if found := other_way(scene, Bag(tokens)) or circumstance(scene, Bag(tokens)):
        return [found]
    alternatives = _cut(tokens, _either)
    if len(alternatives) == 1:
        return _plain(scene, Bag(tokens))
    # The first names the subject for all, and the last has the verb.
    subject = [
        token for token in alternatives[0] if token.case in ("が", "は", "で") and token.kind in _SUBJECTS
    ]
    if scene.lexicon.glossary.picks:  # 【耐】の比較で優位か引分
        hands = (t for t in alternatives[0][:-1] if t.kind == "stat" or t.word.endswith("ステータス"))
        subject += [token for token in hands if token not in subject]
    if Bag(tokens).negated:
        raise Unread
    readings = [known_condition(scene, _with_subject(piece, subject)) for piece in alternatives]
    tests = [test for each in readings for test in each]
    if tests and all(test.positions for test in tests):
        return [Test(positions=tuple(place for test in tests for place in test.positions))]
    expressions = [all_of([test.expression for test in each]) for each in readings]
    moments = shared_moments(tests)
    if not all(expressions) or moments == ():
        raise Unread
    return [Test(" or ".join(expressions), moments or (), tests[0].about)]


def _with_subject(piece: list[Token], subject: Sequence[Token]) -> list[Token]:
    kinds = {token.kind for token in piece}
    if kinds & {"side", "ordinal", "chance"} or any(t.case == "が" or t.means("戦闘") for t in piece):
        return piece
    kinds -= {"term"}
    return [*(token for token in subject if token.kind not in kinds and token not in piece), *piece]


def _both(token: Token, following: Token) -> bool:
    if token.means("かつ") or following.means("かつ"):
        return True
    return token.link is Link.AND or (token.comma and following.kind == "side" and token.case == "を")


def _either(token: Token, following: Token) -> bool:
    if token.means("または") or following.means("または"):
        return True
    alike = token.kind == following.kind and token.kind in ("term", "ordinal") and not following.is_light
    listed = token.case in _EITHER or (token.comma and not token.case)
    return alike and listed and not token.means("同じ") and not following.means("同じ", "比較", "異なる")


def _cut(tokens: Sequence[Token], parts: Callable[[Token, Token], bool]) -> list[list[Token]]:
    pieces: list[list[Token]] = [[]]
    for token, following in zip_longest(tokens, tokens[1:]):
        pieces[-1] += [] if token.means("かつ" if parts is _both else "または") else [token]
        if following and pieces[-1] and parts(token, following):
            pieces.append([])
    return [piece for piece in pieces if piece]


def _plain(scene: Scene, bag: Bag) -> list[Test]:
    rest = [token.word for token in bag.rest if token.head not in ("一人", "誰", "1人", "状態")]
    if bag.negated and rest == ["ally"] and bag.has("有る"):  # 味方がいない
        return [Test("self.members == 1")]
    *named, verb = [word for word in rest if word != "self"] or [""]
    is_reckoned = verb in ("扱う", "決定", "決める") and not bag.negated
    if is_reckoned and len(named) == 1 and named[0] in scene.lexicon.quantities:
        return [Test(about=named[0])]  # 最終勝率を算出する際
    if any(token.kind == "figure" and token.unit in ("人", "名") for token in bag) and not bag.has("人数"):
        bag = Bag([*_whose_count(scene, bag), Token("term", "人数"), *bag.all])
    if any(token.means("選ぶ", "得る") and "せる" in token.auxiliaries for token in bag):
        raise Unread
    tests = []
    for token in bag.take_kind("ordinal", "chance", "time"):
        if token.unit == "phase":
            tests += [Test(phase=each) for each in scene.lexicon.glossary.phases if each.event == token.word]
        elif token.kind == "time":
            tests.append(Test(at=(token.word,)))
        else:
            about = next((fact.about for fact in scene.lexicon.facts if fact.words in ("手", "比較")), "")
            expression = f"chance({token.word})" if token.kind == "chance" else token.word
            is_reached = token.case in ("に", "を") and bag.has("成る") and expression.startswith("round ==")
            if is_reached and scene.forks.choose("from_then", "that_round") == "from_then":
                expression = expression.replace("==", ">=")
            tests.append(Test(expression, about=about if token.unit == "hand" else ""))
    if compared := comparison(scene, bag):
        tests.append(compared)
        if scene.lexicon.glossary.picks and "base_rate" in compared.at:  # 比較で2つ以上優位
            bag.take("比較")
        if any(token.kind == "stat" and token.case in ("が", "は") for token in bag):
            raise Unread  # 残り耐久が3点以下 is of no hand
    tests += _facts(scene, bag)
    if not compared and any(test.expression for test in tests) and _ends_in_a_plain_verb(bag):
        bag.drop_tail()  # 【筋】を繰り出した, 優位に立った
    if any(".wounds" in test.expression for test in tests):  # 傷が重傷に達した
        bag.take_if(lambda token: token.means("ダメージ") and token.case == "が")
    of_foe = any(token.word == "foe" and token.case in ("が", "は", "の") for token in bag.all)
    if (not tests and bag.has("得る", "受ける", "状態")) or (
        of_foe and not compared and not _speak_of_the_foe(tests)
    ):
        raise Unread
    done_to_the_foe = any(token.word == "foe" and token.case in ("を", "に") for token in bag.all)
    if done_to_the_foe and not compared and any(test.expression.startswith("self.") for test in tests):
        raise Unread  # 敵を重傷にした
    bag.finish(*_SPARE, scene.lexicon.lap if tests else "")
    if bag.negated and len(tests) == 1 and tests[0].expression.startswith("round"):
        return [_negated(tests[0])]  # 3ラウンド目以降でなければ
    if bag.negated:
        raise Unread
    return tests


def _whose_count(scene: Scene, bag: Bag) -> list[Token]:
    """敵が3人なら…、2人なら…: the second is of the foe too."""
    earlier = (test.expression for rule in scene.reading.rules[-1:] for test in rule.tests)
    goes_on = any(each.startswith("foe.members") for each in earlier)
    return [Token("side", "foe", case="の")] if goes_on and not any(t.kind == "side" for t in bag.all) else []


def _ends_in_a_plain_verb(bag: Bag) -> bool:
    if len(bag.tail) != 1:
        return False
    verb = bag.tail[0]
    turned = verb.passive or bool({"せる", "させる"} & set(verb.auxiliaries))
    before = bag.all[bag.all.index(verb) - 1]
    reverses = verb.word.endswith(REVERSING) and (before.case, verb.word) != ("に", "終わる")
    return verb.unit == "動詞" and before.case in ("を", "に") and not (turned or reverses)


def _speak_of_the_foe(tests: Sequence[Test]) -> bool:
    return any(test.of_foe or "foe" in test.expression for test in tests)


def _facts(scene: Scene, bag: Bag) -> list[Test]:
    """The fact with the most words is taken first, until none is left."""
    if bag.has("同じ", "異なる"):
        bag.take_if(lambda token: token.kind == "side" and token.word == "all")  # お互いが同じ手を選んだ
        bag.take("同士")
    sides = bag.take_kind("side")
    if bag.has("サブ"):  # 敵陣にサブがいる
        return _has_a_sub(scene, bag, sides)
    if any(side.word not in ("self", "foe") for side in sides):
        raise Unread
    excepted = [bag.before(token) for token in bag.take("以外")]
    bag.take_if(
        lambda token: token.kind == "figure" and token.word == "1" and bag.has("優位", "劣位", "引分")
    )
    if any(token.means("手") and token.case == "につき" for token in bag):
        bag.take_if(lambda token: (token.kind, token.word) == ("figure", "1"))
    found: list[tuple[int, Test]] = []
    while fits := _largest(scene, bag):
        fact, tokens = fits[0]
        if len(fits) > 1:
            options = {fact.at[0] if fact.at else "": (fact, tokens) for fact, tokens in fits}
            fact, tokens = options[scene.forks.choose(*options)]
        if fact.tally and bag.all[-1] in sides:
            raise Unread  # 優位を取った敵 may be the winner or the loser
        bag.drop(*tokens)
        test = _test(fact, tokens, _is_of_foe(bag, sides, tokens[0]), scene)
        if any(token in excepted for token in tokens):
            excepted = [token for token in excepted if token not in tokens]
            test = _negated(test)
        found.append((max(map(bag.all.index, tokens)), test))
    tests = [test for _, test in sorted(found, key=lambda pair: pair[0])]
    told = [test for test in tests if test.expression]
    if excepted or sum(test.expression.startswith("stat ==") for test in tests) > 1:
        raise Unread
    if bag.negated and told and any(token.kind == "figure" and token.case == "も" for token in bag.all):
        return [_never(scene, bag, told)]
    if bag.negated and told:
        denied = _negated(told[-1])
        if scene.lexicon.glossary.picks and denied.at[:1] == ("result",):
            is_of_its_name = bool(re.search("[でじ][はゃ]?な[いかけ]", "".join(t.text for t in bag.all)))
            denied = replace(denied, among="otherwise" if is_of_its_name else "none")
        tests[tests.index(told[-1])], bag.negated = denied, False
    elif any(token.head.startswith("含") for token in bag.all):
        tests = [replace(test, among="some") if test.expression and test.at else test for test in tests]
    # The result reads first, as in the editor's own conditions.
    return sorted(tests, key=lambda test: not test.tally)


def _has_a_sub(scene: Scene, bag: Bag, sides: Sequence[Token]) -> list[Test]:
    fits = [(fact, tokens) for fact, tokens in _largest(scene, bag) if fact.words.startswith("サブ")]
    if not fits or len(sides) > 1 or not any(t.means("サブ") and t.case == "が" for t in bag):
        raise Unread
    if any(side.word == "all" for side in sides):
        raise Unread
    bag.drop(*fits[0][1])
    test = _test(*fits[0], any(side.word == "foe" for side in sides), scene)
    test, bag.negated = _negated(test) if bag.negated else test, False
    return [test]


def _never(scene: Scene, bag: Bag, told: Sequence[Test]) -> Test:
    """一度も劣位にならなかった"""
    if len(told) > 1 or not (tally := told[0].tally):
        raise Unread
    bag.negated = False
    moments = scene.lexicon.language.moments
    return Test(f"{tally} == 0", tuple(when for when, moment in moments.items() if tally in moment.names))


def _negated(test: Test) -> Test:
    if not test.expression:
        raise Unread
    return replace(test, expression=opposite(test.expression), tally="")


def _is_of_foe(bag: Bag, sides: Sequence[Token], token: Token) -> bool:
    """敵の binds only the next word, 敵が all that follow, and 敵に only a passive."""
    at = bag.all.index(token)
    for side in reversed([side for side in sides if bag.all.index(side) < at]):
        between = bag.all[bag.all.index(side) + 1 : at]
        near = all(each.is_light or each.means("選ぶ", "使用", "ステータス", "手") for each in between)
        is_the_agent = side.case == "に" and any(t.passive and not t.means("受ける") for t in bag.all)
        if is_the_agent or side.case in ("が", "は", "も") or (side.case in ("の", "") and near):
            return side.word == "foe"
    last = bag.all[-1]  # 重傷の敵
    return last in sides and last.word == "foe" and last.case == "が" and len(sides) == 1


def _largest(scene: Scene, bag: Bag) -> list[tuple[Fact, list[Token]]]:
    fits = [(fact, tokens) for fact in scene.lexicon.facts if (tokens := _words_of(fact, bag))]
    most = max((len(fact.words.split()) for fact, _ in fits), default=0)
    largest = [(fact, tokens) for fact, tokens in fits if len(fact.words.split()) == most]
    # 戦闘 says nothing if another word says what is won.
    largest.sort(key=lambda fit: any(token.is_light for token in fit[1]))
    if largest and largest[0][0].words.startswith("戦闘") and bag.has("比較", "手"):
        return [fit for fit in fits if fit[0].words in ("比較", "手")][:1]
    return [fit for fit in largest if fit[0].words == largest[0][0].words]


def _words_of(fact: Fact, bag: Bag) -> list[Token]:
    taken: list[Token] = []
    for word in fact.words.split():
        if word in ("される", "ている"):
            if not (bag.passive if word == "される" else any("居る" in t.auxiliaries for t in bag.all)):
                return []
            continue
        token = next(
            (t for t in bag if word == f"{{{t.kind}}}" or (t.word == word and t.kind != "name")), None
        )
        if token is None:
            return []
        taken.append(token)
    return sorted(taken, key=lambda token: token.kind == "term")


def offers_stats(scene: Scene) -> bool:
    """Whether a stat is named with the declaration."""
    choices = scene.reading.keys.get("choices")
    return isinstance(choices, list) and all(each in scene.lexicon.stats for each in choices)


def _test(fact: Fact, tokens: Sequence[Token], of_foe: bool, scene: Scene) -> Test:
    expression = fact.foes if of_foe else fact.own
    if expression is None:
        raise Unread
    picks = scene.lexicon.glossary.picks
    if picks and fact.words == picks.own and not of_foe and offers_stats(scene):
        expression = "stat == choice"
    if "{" in expression:
        names = tokens[0].words
        if any(word not in scene.lexicon.guide.blanks[tokens[0].kind] for word in names):
            raise Unread
        expression = " or ".join(re.sub(r"\{\w+\}", word, expression) for word in names)
    return Test(expression, tuple(fact.at), fact.about, "" if of_foe else fact.tally, of_foe)
