"""Prompts in Japanese: what to write comes first, and the reference figures after it."""

from gm_bot.engines.abilities.events import Question, word_question
from gm_bot.engines.abilities.showing import word_usable
from gm_bot.engines.protocol import Block, PromptText
from gm_bot.engines.ranked.prompts import (
    EscapePrompt,
    HandsPrompt,
    HinderPrompt,
    LineupPrompt,
    NumberPrompt,
    Standing,
    Ways,
)
from gm_bot.engines.ranked.rules import RankedRules
from gm_bot.engines.ranked.state import Condition
from gm_bot.engines.ranked.wording import HALVES


def word_prompt(view: object, rules: RankedRules) -> PromptText:
    match view:
        case HandsPrompt():
            return _hands(view, rules)
        case NumberPrompt():
            return _number(view)
        case LineupPrompt(names):
            example = f"メイン：{names[1]}　サブ：{names[0]}"
            return PromptText(
                "■メインとサブを選んでください",
                f"{'・'.join(names)}から選びます（今のままなら「パス」）　例）{example}",
            )
        case HinderPrompt(leaver):
            return PromptText(
                f"■{leaver}が離脱しようとしています",
                "止めるなら「妨害」、行かせるなら「見逃す」と書いてください",
            )
        case EscapePrompt(cost, held, defeated):
            title = "■敗北が決まりました" if defeated else "■離脱に失敗しました"
            return PromptText(
                f"{title}。令呪を{cost}画使えば、安全に離脱できます（残り{held}画）",
                "使うなら「令呪で離脱」、使わないなら「パス」と書いてください",
            )
    assert isinstance(view, Question)
    return word_question(view)


def word_standing(side: Standing, *, lineup: bool = True) -> Block:
    names = f"メイン：{side.main}／サブ：{side.sub}" if side.sub else side.main
    names += f"／その他：{'・'.join(side.others)}" if side.others else ""
    damage = "ダメージ 非公開" if side.damage is None else f"ダメージ {side.damage}"
    condition = f"【{side.condition.word}】" if side.condition else ""
    if side.limits:
        light, heavy, cap = side.limits
        ahead = [f"{light}で軽傷", f"{heavy}で重傷"][side.condition :]
        damage += f"/{cap}{condition}" + (
            f"（{'、'.join(ahead)}）" if side.condition < Condition.HEAVY else ""
        )
    else:
        damage += condition
    extras = [f"令呪 残り{side.command_seals}画"] * bool(side.command_seals) + [
        f"{name} {count}" for name, count in side.marks
    ]
    state = "／".join([damage, *extras])
    if not side.values:
        return [f"{side.label}　{names}　{state}"]
    values = "・".join(f"{stat}{value}{_pluses(pluses)}" for stat, value, pluses in side.values)
    figures = f"{values}・運{side.luck}　{state}"
    return [f"{side.label}　{names}　合計Lv{side.level}", figures] if lineup else [f"{side.label}　{figures}"]


def _hands(view: HandsPrompt, rules: RankedRules) -> PromptText:
    opening = (view.round, view.set) == (1, 1)
    details = [f"使えるもの：{'／'.join(map(word_usable, view.usable))}"] if view.usable else []
    if view.usable and opening:
        details.append(
            "名前を添えると使用します。「１：魔 名前」のように手の横に書くと、その手だけに使います"
        )
    if opening and (example := next((usable for usable in view.usable if usable.choices), None)):
        details.append(f"選択式のものは、かっこで指定します　例）{example.label}({example.choices[0]})")
    details += _ways(view.ways, f"「令呪」と添えると１画で勝率{view.ways.seal_bonus or 0:+}")
    details += word_standing(view.own, lineup=opening or bool(view.own.others))
    played = f"　これまでの手：{'／'.join(view.foe_played)}" if view.foe_played else ""
    *foe, last = word_standing(view.foe, lineup=opening)
    details += [*foe, last + played]
    if opening:
        details += [
            f"相性：{'、'.join(f'{strong}は{weak}を' for strong, weak in rules.halves.items() if weak)}半減",
            "勝つと：筋＝追加ダメージ／耐＝被ダメージ減／敏・魔＝勝率アップ",
        ]
    title = f"■第{view.round}ラウンド　{HALVES[view.set]}の３手をどうぞ"
    return PromptText(title, "書き方：筋・耐・敏・魔から３つ（同じものを重ねてもＯＫ）　例）耐敏敏", details)


def _ways(ways: Ways, seal: str) -> Block:
    open_ways = [
        seal if ways.seal_bonus is not None else "",
        "「交代」で配置を変更" if ways.swap else "",
        "「離脱」で撤退（妨害されると判定）" if ways.retreat else "",
        f"「令呪で離脱」なら{ways.escape_cost}画で確実に撤退" if ways.escape_cost else "",
    ]
    return ["／".join(filter(None, open_ways))] if any(open_ways) else []


def _number(view: NumberPrompt) -> PromptText:
    goal = ("" if view.subject == "自陣" else f"{view.subject}の") + (
        "離脱成功" if view.retreat_check else "勝利"
    )
    if view.rate is None:
        odds = f"相手の数字と足した下２桁が、非公開の目標値以内なら{goal}（00はファンブル）"
    elif view.rate <= 0:
        odds = f"確率が0％以下のため、どの数字でも{goal}にはなりません"
    else:
        odds = f"相手の数字と足した下２桁が 01から{min(view.rate, 99):02} なら{goal}（00はファンブル）"
    seal = f"「令呪」と添えると１画で勝率{view.ways.seal_bonus or 0:+}"
    if view.rate_with_seal is not None:
        seal = f"「令呪」と添えると１画で勝率{view.rate_with_seal}％" + "、判定なしで勝利" * (
            view.rate_with_seal >= 100
        )
    if view.rate is not None and view.rate_with_seal == view.rate:
        seal = "令呪を使っても、勝率は変わりません"
    title = "■離脱判定の数字をどうぞ" if view.retreat_check else "■判定の数字をどうぞ"
    return PromptText(title, "書き方：0から99の数字をひとつ　例）42", [odds, *_ways(view.ways, seal)])


def _pluses(count: int) -> str:
    return f"({'+' * count})" if count else ""
