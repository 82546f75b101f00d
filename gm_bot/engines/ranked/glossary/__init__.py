"""The ranked system's terms, as the texts of abilities use them."""

from gm_bot.engines.ranked.glossary import effects, facts
from gm_bot.engines.ranked.glossary.effects import QUANTITIES, STOCK, until_death
from gm_bot.engines.ranked.glossary.facts import FACTS, MEASURES, VALUE
from gm_bot.engines.ranked.language import LUCK
from gm_bot.engines.ranked.rules import RankedRules
from gm_bot.plugin.guides import Glossary, Ranks


def glossary(rules: RankedRules) -> Glossary:
    lowest, second = (rules.ranks[letter].value for letter in (*rules.ladder, *rules.ladder)[:2])
    return Glossary(
        spellings=effects.SPELLINGS | facts.SPELLINGS,
        phrases=effects.PHRASES,
        quantities=QUANTITIES,
        measures=MEASURES,
        facts=(*FACTS, *facts.affinity_facts(rules)),
        stock=(*STOCK, *until_death(rules)),
        stats={"{stat}": QUANTITIES[VALUE]},
        stat_measure="{who}.rank('{stat}')",
        ranks=Ranks("rank", rules.ladder, abs(second - lowest) or 1, LUCK),
        roles={"メイン": "main", "サブ": "sub"},
        over_a_round={"受けるダメージ": "ラウンドで確定するダメージ"},
        of_a_hand={"勝率補正": VALUE},
        floors=dict.fromkeys(("勝率", "最終勝率", "勝率の最低保証"), "勝率の最低保証"),
        when_whole={"勝率": "最終勝率"},
    )
