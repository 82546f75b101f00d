"""A simulation's tally and exact odds, as JSON for scripts and in Japanese for the GM."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from pydantic import JsonValue

from gm_bot.analysis import estimates
from gm_bot.analysis.simulation import AbilityKey, Tally
from gm_bot.engines.chance import percent
from gm_bot.engines.protocol import Block, Engine, Figures, NoExactOdds, Odds


@dataclass(frozen=True)
class Cast:
    """Whom a report is about."""

    titles: Mapping[str, str]
    abilities: list[AbilityKey]

    @classmethod
    def of(cls, engine: Engine[Any], state: object) -> Self:
        return cls({side: engine.title(state, side) for side in engine.setup.sides}, engine.ability_names())


def tally_figures(tally: Tally, cast: Cast) -> Figures:
    def by_side(counts: Mapping[str, int]) -> Figures:
        return {side: counts[side] for side in cast.titles}

    def rate(count: int) -> Figures:
        return _interval("rate", estimates.rate(count, tally.battles))

    rounds: JsonValue = None
    if lengths := tally.lengths:
        shape = {"median": estimates.quantile(lengths, 0.5), "p90": estimates.quantile(lengths, 0.9)}
        rounds = {**_interval("mean", estimates.mean(lengths)), **shape, "most": max(lengths)}
    return {
        "battles": tally.battles,
        "wins": by_side(tally.wins),
        "draws": tally.draws,
        "unfinished": tally.unfinished,
        "deaths": by_side(tally.deaths) if tally.can_die else None,
        "first_round_wins": by_side(tally.first_rounds) if tally.first_rounds else None,
        "rates": {
            "wins": {side: rate(tally.wins[side]) for side in cast.titles},
            "draws": rate(tally.draws),
            "unfinished": rate(tally.unfinished),
            "deaths": {side: rate(tally.deaths[side]) for side in cast.titles} if tally.can_die else None,
        },
        "rounds": rounds,
        "abilities": [
            {
                **dict(zip(("side", "owner", "ability"), key, strict=True)),
                "fired": tally.firings[key],
                "battles": tally.fired_in[key],
            }
            for key in cast.abilities
        ],
        "rulings": tally.rulings,
    }


def _interval(name: str, estimate: estimates.Estimate) -> Figures:
    return {key: round(number, 6) for key, number in zip((name, "low", "high"), estimate, strict=True)}


def odds_figures(odds: Odds) -> Figures:
    exact: Figures = {name: str(value) for name, value in odds.figures.items()}
    return {**odds.subject, **{name: float(value) for name, value in odds.figures.items()}, "exact": exact}


def word_refusal(refusal: NoExactOdds) -> str:
    return f"正確な確率は計算できません（{refusal}）"


def word_rate(count: int, battles: int) -> str:
    share, low, high = estimates.rate(count, battles)
    return f"{percent(share)}（{low * 100:.1f}～{high * 100:.1f}）"


def word_outcomes(tally: Tally, cast: Cast) -> Block:
    lines = []
    for side, title in cast.titles.items():
        death = f"、死亡・脱落 {word_rate(tally.deaths[side], tally.battles)}" * tally.can_die
        lines.append(f"　{title}：勝利 {word_rate(tally.wins[side], tally.battles)}{death}")
    lines.append(f"　勝者なし（相打ちや撤退）：{word_rate(tally.draws, tally.battles)}")
    if tally.unfinished:
        lines.append(f"　決着がつかず打ち切り：{word_rate(tally.unfinished, tally.battles)}")
    if lengths := tally.lengths:
        mean = estimates.mean(lengths)
        lines.append(
            f"　決着まで平均{mean.value:.2f}ラウンド（{mean.low:.2f}～{mean.high:.2f}）。"
            f"９割は{estimates.quantile(lengths, 0.9)}ラウンド以内、最長{max(lengths)}ラウンド"
        )
    return lines + word_rulings(tally.rulings)


def word_rulings(count: int) -> Block:
    return [f"※GMの裁定が要る場面が{count}回あり、すべて効果なしとして進めました"] if count else []


def word_abilities(tally: Tally, cast: Cast) -> Block:
    lines = ["■能力の発動（任意使用のものは、宣言した回数）"] * bool(cast.abilities)
    for side, title in cast.titles.items():
        keys = [key for key in cast.abilities if key[0] == side]
        lines += [f"　{title}"] * bool(keys)
        for key in keys:
            times, share = tally.firings[key] / tally.battles, tally.fired_in[key] / tally.battles
            often = f"１戦あたり{times:.2f}回、{percent(share)}の戦闘で発動"
            lines.append(f"　　{key[1]}の{key[2]}：{often if tally.firings[key] else '発動なし'}")
    return lines


def word_tally(tally: Tally, cast: Cast) -> Block:
    heading = f"■{tally.battles}戦のシミュレーション（かっこ内は95%信頼区間）"
    return [heading, *word_outcomes(tally, cast), *word_abilities(tally, cast)]
