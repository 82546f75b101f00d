"""What the ranked system offers to abilities."""

from gm_bot.engines.abilities.language import Language, Moment, Operation
from gm_bot.engines.expressions import NUMBER, Lookup, Type, Word
from gm_bot.engines.ranked.rules import Stat

LUCK = "運"
OUTCOMES = {1: "優位", 0: "引分", -1: "劣位"}

_HAND: dict[str, Type] = {
    "stat": Word(frozenset(Stat)),
    "foe_stat": Word(frozenset(Stat)),
    "hand": NUMBER,
    "set": NUMBER,
}
_RESULT = {**_HAND, **dict.fromkeys(("won", "drew", "lost", "difference"))}
_TALLY: dict[str, Type] = dict.fromkeys(("wins", "draws", "losses"))
_ANY_STAT = frozenset([*Stat, LUCK])
_AMOUNT = frozenset({"amount"})
_RANK = frozenset({"rank"})

LANGUAGE = Language(
    moments={
        "cap": Moment(
            "standing", "ダメージ上限値", personal=True, hides=_RANK | {"cap", "remaining", "wounds"}
        ),
        "down_at": Moment("standing", "行動不能になるダメージ", personal=True),
        "wound_penalty": Moment("standing", "負傷ペナルティの段階", personal=True, hides=_RANK),
        "rank": Moment(
            "standing", "ランク補正", {"stat": Word(_ANY_STAT)}, personal=True, per_hand=True, hides=_RANK
        ),
        "noble_limit": Moment("standing", "同時に使える宝具の数", personal=True),
        "can_retreat": Moment("standing", "離脱", words={0: "不可", 1: "可能"}),
        "escape_cost": Moment("standing", "離脱に必要な令呪"),
        "battle_start": Moment("event"),
        "round_start": Moment("event"),
        "value": Moment("value", "数値", _HAND, per_hand=True),
        "halved": Moment(
            "value",
            "相性",
            {**_HAND, "halves_foe": NUMBER, "foe_halves": NUMBER},
            per_hand=True,
            words={0: "半減なし", 1: "半減"},
        ),
        "outcome": Moment(
            "value", "比較結果", {**_HAND, "difference": NUMBER}, per_hand=True, words=OUTCOMES
        ),
        "hit": Moment("value", "与えるダメージ", _RESULT, per_hand=True),
        "hit_taken": Moment("value", "受けるダメージ", _RESULT, per_hand=True),
        "cover": Moment("value", "肩代わり", {**_RESULT, "hit": NUMBER}, personal=True, per_hand=True),
        "compared": Moment("event", names={**_RESULT, "dealt": NUMBER, "taken": NUMBER}, per_hand=True),
        "bonus_rate": Moment("value", "勝率補正の修正", _TALLY),
        "base_rate": Moment("value", "基礎勝率の修正", _TALLY),
        "final_rate": Moment("value", "最終勝率", _TALLY),
        "rate_floor": Moment("value", "最低保証", _TALLY),
        "rerolls": Moment("value", "振り直し回数"),
        "round_damage": Moment("value", "確定ダメージ", {"won": NUMBER}, personal=True),
        "falling": Moment("event", personal=True),
        "round_end": Moment("event", names={"won": NUMBER, "lost": NUMBER}),
        "hindered": Moment("value", "妨害", words={0: "なし", 1: "あり"}),
        "retreat_rate": Moment("value", "離脱の成功率"),
        "healing": Moment("value", "回復量", personal=True),
        "battle_end": Moment("event", names={"won": NUMBER, "lost": NUMBER}),
    },
    actions={
        "damage": Operation("foe", _AMOUNT, label="damage"),
        "wound": Operation("foe", _AMOUNT, label="wound"),
        "heal": Operation("self", _AMOUNT, label="heal_damage"),
    },
    attributes={
        **dict.fromkeys(("level", "damage", "pending", "cap", "remaining", "wounds", "down")),
        "rank": Lookup(_ANY_STAT),
    },
    constants={word: number for number, word in OUTCOMES.items()},
)
RETREAT_MOMENTS = ("hindered", "retreat_rate")
