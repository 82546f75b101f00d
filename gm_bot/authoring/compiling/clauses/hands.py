"""Conditions on the figures of a hand, where stats are ranks: 10以上上回った, 2点以上のダメージを受ける."""

from gm_bot.authoring.compiling.clauses.model import Scene, Test
from gm_bot.authoring.compiling.words.tokens import Bag, Token, Unread
from gm_bot.authoring.compiling.words.vocabulary.conditions import SIGNS
from gm_bot.grammar.predicates import Link

_HITS = {"受ける": ("hit_taken", "taken"), "与える": ("hit", "dealt")}
_HANDS_IN_A_ROUND = 6


def of_the_hands(scene: Scene, bag: Bag) -> Test | None:
    """It takes its own words out of the bag."""
    if not scene.lexicon.glossary.ranks or bag.negated:
        return None
    return _by_so_much(scene, bag) or _a_hit_of(scene, bag) or _in_every_hand(scene, bag)


def _bound(bag: Bag) -> tuple[Token, Token] | None:
    """2点以上: the figure, and the word after it."""
    for figure in bag:
        sign = bag.after(figure)
        if figure.kind == "figure" and figure.word.isdigit() and sign and sign.means("以上", "以下", "未満"):
            return figure, sign
    return None


def _by_so_much(scene: Scene, bag: Bag) -> Test | None:
    """敵の数値を10以上上回った, 10以上の差をつけられた"""
    bound, at = _bound(bag), tuple(scene.lexicon.measures["数値の差"].at)
    if not bound or not bound[1].means("以上") or any("." in test.expression for test in scene.tests):
        return None
    verb = next((token for token in bag if token.means("高い", "低い", "付ける")), None)
    if verb is None or verb.link is Link.AND:  # the result that follows says which way
        return None
    is_a_lead = verb.means("付ける") and any(token.means("数値の差") and token.case == "を" for token in bag)
    is_a_value = bag.has("数値", "手の数値") and not any(token.kind == "stat" for token in bag)
    others = [t for t in bag.rest if t.kind not in ("side", "stat") and t not in (*bound, verb)]
    if not (is_a_lead or (is_a_value and not verb.means("付ける"))):
        return None
    if not all(token.means("数値の差", "数値", "手の数値", "手", "比較", "選ぶ") for token in others):
        return None
    sides = bag.take_kind("side")
    is_ahead = verb.means("低い") == verb.passive
    if sides and _is_the_foes_lead(bag, sides[0]):
        is_ahead = not is_ahead
    bag.drop(*bound, verb)
    bag.take("数値の差", "数値", "手の数値")
    return Test(f"difference >= {bound[0].word}" if is_ahead else f"difference <= -{bound[0].word}", at)


def _is_the_foes_lead(bag: Bag, side: Token) -> bool:
    """敵の数値が…上回る, 自分の数値を…上回る"""
    phrase = bag.all[bag.all.index(side) :]
    case = next((token.case for token in phrase if token.case not in ("", "の")), "")
    if side.word not in ("self", "foe"):
        raise Unread
    return (side.word == "foe") == (case in ("が", "は"))


def _a_hit_of(scene: Scene, bag: Bag) -> Test | None:
    """比較で2点以上のダメージを受ける時. With 受けた and no hand, it may be all the damage so far."""
    bound, verb = _bound(bag), next((token for token in bag if token.means(*_HITS)), None)
    if not (bound and verb and bag.has("ダメージ")) or "居る" in verb.auxiliaries or verb.passive:
        return None
    is_one_hit = bag.has("比較", "手", "同時") or not verb.past or verb.means("与える")
    of_another = any(t.kind == "side" and t.word != "self" and t.case in ("が", "は") for t in bag)
    if not is_one_hit or of_another or bag.has(scene.lexicon.lap) or verb.text.endswith("ば"):
        return None
    (when, settled), sign = _HITS[verb.word], f"{SIGNS[bound[1].word]} {bound[0].word}"
    bag.drop(*bound, verb)
    bag.take("ダメージ", "同時")
    is_yet_to_come = not verb.past and verb.text.endswith(("なら", "ならば"))
    if not is_yet_to_come and scene.forks.choose(when, "compared") == "compared":
        return Test(f"{settled} {sign}", ("compared",))
    return Test(f"value {sign}", (when,), f"{verb.word}ダメージ")


def _in_every_hand(scene: Scene, bag: Bag) -> Test | None:
    """6手すべてで優位"""
    result = next((token for token in bag if token.means("優位", "劣位", "引分")), None)
    if result is None or not any(token.head in ("全て", "すべて", "全部", "全") for token in bag):
        return None
    if not result.case and (following := bag.after(result)) and following.head == "時":
        return None  # どの手でも、優位時に
    if any(token.kind == "side" and token.word != "self" for token in bag):
        raise Unread
    bag.take_if(lambda token: (token.kind, token.word) == ("figure", str(_HANDS_IN_A_ROUND)))
    bag.take(result.word, "手", "比較")
    measure = scene.lexicon.measures[result.word]
    return Test(f"{measure.expression} == {_HANDS_IN_A_ROUND}", tuple(measure.at))
