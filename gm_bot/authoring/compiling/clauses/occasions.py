"""Which occasion a condition is about: 2ラウンド目, 前のラウンド, 戦闘で最初に."""

from itertools import pairwise

from gm_bot.authoring.compiling.clauses.keys import set_key
from gm_bot.authoring.compiling.clauses.model import Scene, Test
from gm_bot.authoring.compiling.words.tokens import Bag, Unread
from gm_bot.authoring.compiling.words.vocabulary.conditions import FIRST

_HAPPENINGS = ("優位", "劣位", "引分", "勝利", "敗北", "行動不能", "倒れる", "受ける", "与える")


def take_the_round_before(scene: Scene, bag: Bag) -> None:
    """前のラウンドで敗北していたら is 敗北した次のラウンド."""
    for before, lap in pairwise(bag.all):
        if before.head in ("直前", "直後", "後") and before.case == "の" and lap.means("手", "比較"):
            raise Unread  # no hand can tell of another
        if before.head in ("前", "直前") and lap.means(scene.lexicon.lap) and bag.has("勝利", "敗北"):
            if scene.reading.declared or scene.lasts or not scene.lexicon.glossary.ranks:
                raise Unread
            scene.delay = "1"
            bag.drop(before)


def take_times(scene: Scene, bag: Bag) -> list[Test]:
    """2ラウンド目, 1手目, ラウンド終了時, 30%の確率で"""
    tests = []
    for token in bag.take_kind("ordinal", "chance", "time"):
        if token.unit == "phase":
            tests += [Test(phase=each) for each in scene.lexicon.glossary.phases if each.event == token.word]
        elif token.kind == "time":
            tests.append(Test(at=(token.word.replace("round_end", scene.lexicon.glossary.round_end),)))
        else:
            about = next((fact.about for fact in scene.lexicon.facts if fact.words in ("手", "比較")), "")
            expression = f"chance({token.word})" if token.kind == "chance" else token.word
            is_reached = token.case in ("に", "を") and bag.has("成る") and expression.startswith("round ==")
            if is_reached and scene.forks.choose("from_then", "that_round") == "from_then":
                expression = expression.replace("==", ">=")
            elif is_reached and scene.lexicon.glossary.ranks and not scene.reading.declared:
                tests.append(Test(at=("round_start",)))
            tests.append(Test(expression, about=about if token.unit == "hand" else ""))
    return tests


def take_the_first_time(scene: Scene, bag: Bag) -> None:
    """戦闘で最初に劣位になった時 is once in a battle, where nothing is declared."""
    first = [token for token in bag if token.head in FIRST and token.case in ("に", "")]
    if not first or scene.reading.declared or not scene.lexicon.glossary.ranks:
        return
    if not bag.has(*_HAPPENINGS) or bag.has("負傷", "軽傷", "重傷"):
        return  # a state goes on after its first moment
    limit = scene.reading.keys.get("limit")
    if bag.has("戦闘") or scene.lasts == "battle":
        set_key(scene, "limit", "1", "battle")
    elif bag.has(scene.lexicon.lap) or scene.lasts == "round" or "毎" in scene.opening:
        set_key(scene, "limit", "1", "round")
    elif not (isinstance(limit, dict) and "1" in limit.values()):
        return
    scene.lasts = ""
    bag.drop(*first)
    bag.take("戦闘", scene.lexicon.lap)
