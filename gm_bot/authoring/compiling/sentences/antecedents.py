"""A sentence that names an ability in one clause, and says in another what becomes of it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from gm_bot.authoring.compiling.clauses.model import Scene
from gm_bot.authoring.compiling.sentences.parts import Role, parts
from gm_bot.authoring.compiling.words.tokens import Bag, Token
from gm_bot.authoring.compiling.words.vocabulary.abilities import KINDS


def with_antecedents(
    scene: Scene, main: Sequence[Token], asides: Sequence[Sequence[Token]]
) -> tuple[Sequence[Token], Sequence[Sequence[Token]]]:
    """敵が「X」を持つ場合、その効果を無効にする is one statement, about X."""
    for before, part in pairwise(parts(main)):
        names_one = any(t.kind == "name" or t.means("宝具", "スキル", *KINDS) for t in before.tokens)
        refers = any((token.head, token.case) == ("その効果", "を") for token in part.tokens)
        is_ranked = any(t.kind == "rank" for t in before.tokens) and Bag(part.tokens).has("無効", "働く")
        if before.role is Role.IF and names_one and (refers or is_ranked):
            kept = [t for t in main if t.head != "その効果" and not (t in before.tokens and t.means("こと"))]
            main = [replace(t, link=None, case="") if t is before.tokens[-1] else t for t in kept]
    return main, asides
