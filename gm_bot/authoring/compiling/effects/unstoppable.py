"""A clause that puts the ability, or one of its effects, beyond seals and nullifying."""

from collections.abc import Sequence
from dataclasses import replace

from gm_bot.authoring.compiling.clauses.model import Scene
from gm_bot.authoring.compiling.matching.wording import is_a_sort, plainly
from gm_bot.authoring.compiling.words.tokens import Bag, Token, Unread
from gm_bot.authoring.compiling.words.vocabulary.lists import words
from gm_bot.grammar.predicates import Link

_WHATEVER = words("何者 誰 何 絶対 対象 対象外 手段 方法 他者 決して 何人")
_ITS_WORDS = words("無効 封印 妨害 受ける 影響 効く スキル 宝具 能力 または 複製 取り除く")


def read_unstoppable(scene: Scene, bag: Bag) -> None:
    bag = Bag(plainly(bag.all))
    named = [token for token in bag if is_a_sort(token) and token.case in ("は", "が", "を")]
    is_itself = "この能力" in scene.opening or any(token.means("その") for token in bag.all[:2])
    bag.take_if(lambda token: _names_the_ability(bag, token))
    if not _says_it_cannot_be_stopped(scene, bag) or (scene.tests and not scene.own_rules):
        raise Unread
    if any(not ((before := bag.before(token)) and before.means("その")) for token in named):
        raise Unread  # of other abilities
    is_felt = bag.has("受ける", "効く") or any(t.word in ("self", "allies") and t.case == "は" for t in bag)
    is_felt |= not (scene.reading.rules or scene.in_heading or bag.has("不可"))
    is_felt |= any(rule.when == "status_taken" for rule in scene.own_rules[-1:])
    if is_felt and not (is_itself or "この効果" in scene.opening or bag.has("無効") or scene.in_aside):
        raise Unread  # 封印を受けない is said of its owner
    bag.take_if(lambda token: token.kind == "side" or token.head in _WHATEVER)
    if any(map(_is_in_spite_of_it, bag)):
        bag.take("働く", "使用", "発動")
    bag.finish(*_ITS_WORDS)
    rules = scene.reading.rules
    is_of_one = "この効果" in scene.opening or bool(scene.own_rules)
    if rules and is_of_one and not scene.in_heading and "この能力" not in scene.opening:
        last = rules[-1].sentence
        scene.reading.rules = [replace(r, unstoppable=True) if r.sentence == last else r for r in rules]
    else:
        scene.reading.keys["unstoppable"] = "true"


def _names_the_ability(bag: Bag, token: Token) -> bool:
    """この瞳は"""
    before = bag.before(token)
    is_a_noun = token.kind == "unknown" and token.unit == "名詞" and token.case in ("は", "")
    return is_a_noun and before is not None and before.head == "この"


def with_its_own_clause(tokens: Sequence[Token]) -> list[Token]:
    """封印されていても働く is one clause, and ［無効化不可］ or 効果なし before a rule ends one."""
    made = list(tokens)
    for at, token in enumerate(tokens[:-1]):
        if _is_in_spite_of_it(token):
            made[at] = replace(token, link=None, comma=False, auxiliaries=())
        elif token.means("不可") and not token.case and at and tokens[at - 1].means("無効", "封印", "効果"):
            made[at] = replace(token, link=Link.AND, comma=True) if Bag(tokens[at + 1 :]).rest else token
    return made


def _is_in_spite_of_it(token: Token) -> bool:
    """封印されていても"""
    return token.means("無効", "封印") and token.passive and token.text.rstrip("、").endswith("ても")


def _says_it_cannot_be_stopped(scene: Scene, bag: Bag) -> bool:
    """無効化されない, 封印できない, 封印の対象外"""
    if not (bag.has("無効", "封印") or (bag.has("取り除く") and "この効果" in scene.opening)):
        return False
    if any(token.head == "対象外" or _is_in_spite_of_it(token) for token in bag):
        return not bag.negated
    stops = [token for token in bag if token.means("無効", "封印")]
    denials = [token for token in bag if token.negated or token.means("不可")]
    if not denials:  # この効果は無効化を無視する
        return len(stops) == 2 and stops[0].means("無効") and bool(scene.opening & {"この効果", "この能力"})
    is_done_to_it = bag.passive or any(t.potential or t.head in ("対象", "手段", "方法") for t in bag)
    is_denied = bag.negated or len(denials) == len(stops)  # 封印不可・無効化不可
    return is_denied and (is_done_to_it or bag.has("不可", "受ける", "効く"))
