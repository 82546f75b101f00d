"""Which of the earlier conditions a part of a sentence is still under."""

from collections.abc import Sequence

from gm_bot.authoring.compiling.clauses.amendments import unless
from gm_bot.authoring.compiling.clauses.model import Scene, Test, shared_moments
from gm_bot.authoring.compiling.sentences.parts import Part, Role
from gm_bot.authoring.compiling.words.tokens import Bag, Token, Unread


def start_again(scene: Scene, part: Part, base: Sequence[Test]) -> None:
    """A condition after a statement begins a new case, unless it narrows the last."""
    if scene.own_rules and not _narrows_the_last(
        scene, Bag(part.tokens), [t for t in scene.tests if t not in base]
    ):
        scene.tests, scene.per, scene.repeats = base, "", None


def _narrows_the_last(scene: Scene, said: Bag, tests: Sequence[Test]) -> bool:
    """竜が相手なら基礎勝率+10、優位の時のダメージ+1: how a hand goes is no other case of the first."""
    if tests and _refers_back(said.all):
        return True
    if not tests or said.has("ただし", "代わり"):
        return False
    builds = said.has("さらに") or "さらに" in scene.opening
    kinds = {token.kind for token in said}
    is_of_a_hand = said.has("優位", "劣位", "引分") or "time" in kinds or kinds & {"stat", "rank"} == {"stat"}
    were_standing = not any(test.at or "hand" in test.expression for test in tests)
    if is_of_a_hand and (builds or were_standing):
        return scene.forks.prefer("both", "alone") == "both"
    return said.has("さらに") and scene.forks.choose("both", "alone") == "both"


def connect(scene: Scene, part: Part, *, first: bool) -> None:
    has_own = scene.own_rules or tuple(scene.tests) != scene.reading.heading
    previous = tuple(scene.tests) if has_own else scene.reading.previous
    if scene.in_aside and scene.own_rules:
        previous = scene.own_rules[-1].tests
    words = {token.word for token in part.tokens if token.kind == "term"}
    part.tokens = [token for token in part.tokens if not token.means("その場合", "そうでなければ")]
    is_standing = bool(previous) and not any(test.at for test in previous or ())
    goes_on = "さらに" in words or (is_standing and _says_too(scene, part.tokens))
    if words & {"その場合", "そうでなければ"}:
        if previous is None:
            raise Unread
        scene.tests = previous if "その場合" in words else unless(previous or _last_tests(scene))
    elif first and _refers_back(part.tokens) and not scene.in_aside:
        if previous is None and scene.reading.unread_condition:
            raise Unread
        scene.tests = [*dict.fromkeys((*scene.tests, *(previous or ())))]
    elif first and goes_on and part.role is Role.DO and previous != () and not scene.in_aside:
        if previous is None and scene.reading.unread_condition:
            raise Unread
        follows_a_blow = {"追加", "ダメージ"} <= words and "hit" in (shared_moments(previous or ()) or ())
        ways = ("same_condition",) if follows_a_blow else ("same_condition", "no_condition")
        if previous and scene.forks.choose(*ways) == "same_condition":
            scene.tests = previous


def _says_too(scene: Scene, tokens: Sequence[Token]) -> bool:
    """与えるダメージも+1"""
    return any(token.case == "も" and token.means(*scene.lexicon.quantities) for token in tokens)


def _refers_back(tokens: Sequence[Token]) -> bool:
    """それで優位なら, そこで優位なら"""
    return any(token.head in ("それ", "そこ") and token.case.startswith("で") for token in tokens[:3])


def _last_tests(scene: Scene) -> tuple[Test, ...]:
    return scene.reading.rules[-1].tests if scene.reading.rules else ()
