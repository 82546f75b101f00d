"""A clause about other abilities: ignoring, sealing or copying them, and changing their uses."""

from gm_bot.authoring.compiling.clauses.model import Scene
from gm_bot.authoring.compiling.effects.seals import read_seal_or_copy, read_sequel
from gm_bot.authoring.compiling.matching.ignoring import read_ignoring, read_no_seals
from gm_bot.authoring.compiling.matching.narrowing import read_narrowing
from gm_bot.authoring.compiling.matching.uses import read_uses
from gm_bot.authoring.compiling.matching.wording import denies_twice, plainly
from gm_bot.authoring.compiling.words.tokens import Bag, Unread

_READERS = (read_uses, read_narrowing, read_sequel, read_no_seals, read_ignoring, read_seal_or_copy)


def read_matching(scene: Scene, bag: Bag) -> None:
    tokens = plainly(bag.all)
    if denies_twice(tokens):
        raise Unread
    for reader in _READERS:
        try:
            return reader(scene, Bag(tokens))
        except Unread:
            continue
    raise Unread
