"""A clause that ignores, seals or copies other abilities."""

from collections.abc import Sequence
from dataclasses import replace

from gm_bot.authoring.compiling.clauses.amounts import literal
from gm_bot.authoring.compiling.clauses.model import Rule, Scene
from gm_bot.authoring.compiling.effects.descriptions import (
    Description,
    concedes,
    is_a_sort,
    is_one_of,
    plainly,
    take_description,
)
from gm_bot.authoring.compiling.effects.narrowing import read_narrowing, without
from gm_bot.authoring.compiling.effects.targets import without_the_doer
from gm_bot.authoring.compiling.effects.uses import read_uses
from gm_bot.authoring.compiling.words.tokens import Bag, Token, Unread
from gm_bot.authoring.compiling.words.vocabulary.abilities import ALTERING, HIGHEST
from gm_bot.grammar.predicates import Link

_NO_SEALS = Rule("ignore", "always", match={"do": "seal", "hostile": "true"})


def read_matching(scene: Scene, bag: Bag) -> None:
    tokens = plainly(bag.all)
    readers = (read_uses, read_narrowing, _read_sequel, _read_no_seals, _read_ignoring, _read_seal_or_copy)
    for reader in readers:
        try:
            return reader(scene, Bag(tokens))
        except Unread:
            continue
    raise Unread


def _read_no_seals(scene: Scene, bag: Bag) -> None:
    """敵による封印を受けない, 自身のスキルは封印されない"""
    sealing = bag.take("封印")
    is_passive = bag.negated and bag.passive and not bag.has("無効")
    if not sealing or not (is_passive or _take_verb(bag)):
        raise Unread
    if any(token.word.startswith("foe") and token.case in ("は", "が") for token in bag) and is_passive:
        raise Unread
    if bag.has("宝具") and not bag.has("スキル") and bag.before(sealing[0]) and is_passive:
        raise Unread  # a match cannot tell what a seal would stop
    bag.take_if(lambda token: token.kind == "side" or token.head in ("誰", "耐性"))
    bag.finish("受ける", "スキル", "宝具", "能力", "または", "付ける")
    scene.add(_NO_SEALS)


def _take_verb(bag: Bag) -> str:
    """`stopped` if they do nothing, `unfelt` if they do nothing to its owner, or else blank."""
    verb = next((token for token in reversed(bag.all) if not token.is_light), None)
    if (
        verb
        and (verb.head.startswith("寄せ") if bag.negated else verb.head.startswith(("防", "遮")))
        and verb.link
    ):
        bag.drop(verb)  # 魔術を防ぐ, 寄せ付けない
        return "unfelt"
    if not bag.negated:
        bag.take_if(lambda token: token.word == "終わる" and bag.has("無効"))  # 不発に終わる
        is_lost = bag.has("効果", "この効果") and bag.take("失う")
        return "stopped" if bag.take("無効") or is_lost else ""
    if verb is None or bag.has("無効"):
        return ""
    if verb.means("受ける", "影響", "効く"):
        bag.drop(verb, *bag.take("影響"))
        return "unfelt"
    has_a_cause = any(token.case.startswith(("によって", "で")) for token in bag.all)
    if is_one_of(verb, ALTERING) and has_a_cause and any(token.word.startswith("foe") for token in bag):
        return "unfelt"  # 敵の効果によって減少しない
    has_no_effect = any(token.means("効果", "この効果") for token in bag.all[-3:])
    if verb.means("働く", "発動") or (has_no_effect and verb.means("持つ")):
        bag.drop(verb)
        return "stopped"
    return "stopped" if has_no_effect and bag.all[-1].is_light else ""


def _read_ignoring(scene: Scene, bag: Bag) -> None:
    is_denied, verb = bag.negated or bag.has("失う"), _take_verb(bag)
    if not verb or (bag.negated and any(is_a_sort(token) and token.is_faced for token in bag.rest[-1:])):
        raise Unread  # 宝具には効かない is of this ability's own reach
    if verb == "stopped" and any(token.means("発動") and token.potential for token in bag.all):
        raise Unread  # 発動できない is a seal
    has_an_effect = bag.has("効果")
    described = _described(scene, bag, suffered=verb == "unfelt")
    foes = [side for side in described.owners if side.word.startswith("foe")]
    if is_denied and verb == "stopped" and not foes:
        raise Unread  # 宝具は効果を発揮しない, but whose?
    if verb == "unfelt" and (any(side.case == "は" for side in foes) or len(described.owners) > len(foes)):
        raise Unread
    if not (described.names_any or described.aimed or (foes and has_an_effect)):
        raise Unread
    goes_on = any(rule.match is not None for rule in scene.reading.rules)
    if goes_on and not any(map(is_a_sort, bag.all)) and not (described.aimed or foes):
        raise Unread  # a rank alone may be of the abilities before
    if bag.has("補正") and not (described.aimed or "when" in described.match):
        scene.forks.guess("all_effects", "all_effects")
    is_of_a_circumstance = any("switch(" in test.expression for test in scene.tests) and not foes
    if is_of_a_circumstance and not described.match and any(token.means("ペナルティ") for token in bag.all):
        raise Unread  # 奇襲された時のペナルティ is no ability's
    bag.finish("使用", "発動", "持つ", "影響")
    match = described.match | ({"hostile": "true"} if described.aimed else {})
    scene.add(Rule("ignore", "always", target=_whose_are_ignored(described.owners), match=match))


def _whose_are_ignored(owners: Sequence[Token]) -> str:
    """With none, all the foes'."""
    words = {side.word for side in owners}
    if "all" in words or {"self", "foe"} <= words:
        return "all"
    if not owners or owners[0].word == "foes" or (owners[0].word == "foe" and owners[0].unit != "main"):
        return ""
    return owners[0].word


def _described(scene: Scene, bag: Bag, *, suffered: bool = False) -> Description:
    """A noun that nothing else explains may be a tag, a kind or a name: 敵の飛び道具を…"""
    if concedes(bag):
        raise Unread
    described = take_description(scene, bag, suffered=suffered)
    nouns = [token for token in bag if (token.kind, token.unit, token.case) == ("unknown", "名詞", "を")]
    if len(nouns) != 1 or {"name", "kind", "tag"} & set(described.match) or len(bag.rest) > 1:
        return described
    bag.drop(*nouns)
    sort = {scene.forks.guess("sort", "tag", "kind", "name"): literal(nouns[0].head)[1:-1]}
    return replace(described, match=described.match | sort, names_any=True)


def _read_seal_or_copy(scene: Scene, bag: Bag) -> None:
    sides = [token for token in bag if token.kind == "side" and not token.case.startswith(("より", "と"))]
    as_its_own = _take_as_its_own(bag)
    copies, seals = bool(bag.take("複製") or as_its_own), bool(bag.take("封印"))
    binds_someone = any(side.word != "self" or (scene.lasts and scene.reading.rules) for side in sides)
    forbids = bag.negated and bag.has("使用", "発動") and binds_someone and not bag.has("この能力")
    if [copies, seals, forbids].count(True) != 1 or bag.negated != forbids:
        raise Unread
    count = _take_count(bag) if copies else ""
    described = _described(scene, bag)
    bag.finish("使用", "発動", "持つ", "状態", "付ける" if seals else "", "得る" if copies else "")
    if not described.names_any or {"when", "do"} & set(described.match):
        raise Unread
    named = [side for side in sides if side not in as_its_own and not _is_a_standard(bag, side)]
    if not any(token.means("持つ", "使用") or token.head == "使用不能" for token in bag.all):
        named = without_the_doer(bag, named, "封印", "複製")
    elif len(named) > 1:
        named = [side for side in named if side.word != "self" or side.case != "は"]
    if len({side.word for side in named}) > 1 or (as_its_own and not named):
        raise Unread
    whom = named[0].word if named else "foe"
    if named and (whom, named[0].unit) == ("foe", "camp") and not copies:
        whom = "foes"
    target = "" if whom == "foe" else whom
    match = described.match
    if whom == "self" and any(token.head in ("他", "その他") for token in bag.all):
        match = without(match, {"name": scene.reading.name})
    if scene.delay and scene.reading.declared:
        scene.lasts = scene.lasts or "round"  # 次のラウンド, and no more
    is_standing = scene.reading.typed and not (scene.reading.declared or scene.tests or scene.reading.rules)
    when = "battle_start" if is_standing and not scene.reading.heading else ""
    scene.add(Rule("copy" if copies else "seal", when, target=target, match=match, amount=count))


def _is_a_standard(bag: Bag, side: Token) -> bool:
    """自身のランク以下"""
    return (
        any(token.means("ランク") for token in bag.all[bag.all.index(side) + 1 :][:1]) and side.word == "self"
    )


def take_highest(bag: Bag) -> bool:
    """最もランクの高いもの, which is what a copy takes anyway."""
    most = [token for token in bag if is_one_of(token, HIGHEST)]
    if not most:
        return False
    at = bag.all.index(most[0])
    near = bag.all[max(0, at - 2) : at + 3]
    if not any(token.means("高い", "ランク") or "ランク" in token.head for token in near):
        return False
    if any(token.means("低い") for token in near):
        raise Unread
    bag.drop(*most, *(token for token in near if token.means("ランク", "高い")))
    bag.take_if(lambda token: token.head in ("やつ", "奴"))
    return True


def take_which_first(bag: Bag) -> bool:
    """複数ある場合はランクの高いものを優先する"""
    if not (take_highest(bag) or (bag.has("ランク") and bag.has("高い") and bag.take("ランク", "高い"))):
        return False
    bag.take_if(lambda token: token.means("選ぶ", "複製") or token.head in ("複数", "優先", "対象", "該当"))
    return not bag.negated


def _take_count(bag: Bag) -> str:
    """How many are copied; blank for all."""
    is_highest, count = take_highest(bag), bag.one("figure")
    if count and (count.unit not in ("", "個") or not count.word.isdigit()):
        raise Unread
    bag.take("選ぶ" if is_highest else "", "最大" if count else "")
    return count.word if count else "1" if is_highest else ""


def _take_as_its_own(bag: Bag) -> list[Token]:
    """自分の宝具として使える"""
    for at, token in enumerate(bag.all[1:-1], 1):
        owner, verb = bag.all[at - 1], bag.all[-1]
        is_its_owners = owner.word in ("self", "その") and token.case in ("として", "に", "で")
        if is_its_owners and (verb.means("使用", "扱う", "得る", "発動") or verb.is_light):
            bag.drop(owner, token, verb)
            return [owner, token]
    return []


def _read_sequel(scene: Scene, bag: Bag) -> None:
    """What goes without saying after a copy or a seal: 自分のものとして使える, 封印は戦闘終了まで続く.

    The span that comes with it is given to the rule before.
    """
    last = scene.reading.rules[-1] if scene.reading.rules else None
    if last is None or last.do not in ("copy", "seal") or not set(scene.tests) <= set(last.tests):
        raise Unread
    word = "複製" if last.do == "copy" else "封印"
    made = bag.take_if(
        lambda t: t.means(word) and (t.case in ("は", "の") or (t.past and t.link is Link.NOUN))
    )
    is_its_own = last.do == "copy" and bool(_take_as_its_own(bag) or (last.amount and take_which_first(bag)))
    can_be_used = bool(bag.take("使用", "発動"))
    if not (made or is_its_own or (can_be_used and last in scene.own_rules)):
        raise Unread
    if bag.negated != (can_be_used and last.do == "seal"):
        raise Unread
    bag.take_if(lambda token: token.word == "self" and last.do == "copy")
    bag.finish("持続", "働く", *(("宝具", "スキル", "能力") if made else ()))
