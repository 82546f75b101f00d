"""A clause that puts the ability, or one of its effects, beyond seals and nullifying."""

from dataclasses import replace

from gm_bot.authoring.compiling.clauses.amendments import amend
from gm_bot.authoring.compiling.clauses.model import Scene
from gm_bot.authoring.compiling.words.tokens import Bag, Unread


def read_unstoppable(scene: Scene, bag: Bag) -> None:
    stopping = bag.has("無効", "封印", "妨害") or (bag.has("取り除く") and "この効果" in scene.opening)
    potential = any(token.potential or token.means("不可") for token in bag.all)
    if not (
        stopping
        and bag.negated
        and (bag.passive or potential or bag.has("受ける") or any(t.head == "対象" for t in bag))
    ):
        raise Unread
    if (scene.tests and not scene.own_rules) or (bag.has("妨害") and not bag.has("無効", "封印")):
        raise Unread
    if any(token.means("スキル", "宝具", "能力") and token.case in ("は", "が", "を") for token in bag):
        raise Unread  # of its owner's other abilities
    bag.take_kind("side")
    bag.take_if(lambda token: token.head in ("何者", "誰", "何", "絶対", "対象", "手段", "方法"))
    bag.finish("無効", "封印", "妨害", "受ける", "スキル", "宝具", "能力", "または", "複製", "取り除く")
    before = scene.reading.rules
    if before and not scene.in_heading and "この能力" not in scene.opening:
        amend(scene, lambda rule: replace(rule, unstoppable=True))
    else:
        scene.reading.keys["unstoppable"] = "true"
