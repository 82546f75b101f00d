"""The signs in a sentence's wording that tell flavour from a limit or a rule, weighed by weights.tsv.

A limit has two halves: a case (a time, a place, a sort of foe, だけ), and the ability that works or fails
in it. Stories are full of either, so words are put into sorts, and each pair of sorts is a sign too.
After a change here, the weights must be trained again: `python -m tools.wording`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import combinations, pairwise

from gm_bot.grammar.words import Word, analyse

PRIOR = -350
"""The odds of a sentence that shows no sign at all."""
_SORTS = {
    "ability": "力 能力 効果 効力 利き目 補正 加護 スキル 具 恩恵 恩寵 利益 祝福 術 魔術 魔法 呪い 技 "
    "奥義 守り 奇跡 験 威力 真価 本領 本気 全力 ボーナス 数値 権能 異能 結界 霊験 神通",
    "weapon": "剣 刀 刃 太刀 槍 弓 矢 盾 鎧 斧 杖 銃 弾 拳 牙 爪 鞘 旗 鎌 鎚 魔眼 翼 鏡 笛 札 鎖 秤 炎",
    "works": "利く 働く 通じる 通用 発揮 発動 有効 機能 適用 作用 作動 起動 発現 答える 使う 使用 "
    "用いる 振るう 扱う 役立つ 役 届く 及ぶ 通る 乗る 宿る 目覚める 冴える 輝く 貸す 続く 保つ "
    "持続 維持 成立 生きる 抜く 抜ける 出す 当たる 意味 得る 現れる 示す 守る 動く 開く 灯る",
    "fails": "失う 失せる 消える 解ける 途切れる 切れる 鈍る 衰える 薄れる 弱まる 無力 無効 不発 無駄 "
    "無用 駄目 無理 去る 戻る 返る 帰る 眠る 止まる 止む 黙る 沈黙 錆びる 曇る 破れる 崩れる "
    "枯れる 尽きる 萎える 離れる 落ちる 半減 半分 停止 解除 消失 消滅 中止 休み 仕舞い なまくら "
    "只 無くなる 不可 拒む 褪せる",
    "foe": "敵 相手 者 対象 輩 奴 獲物 標的 敵手",
    "sky": "夜 昼 朝 晩 宵 夕 夕暮れ 日中 昼間 夜間 日没 夜明け 太陽 陽 月 満月 新月 月光 星 闇 "
    "雨 雪 霧 風 嵐 晴れ 晴れる 曇り 天気 天候 雨天 春 夏 秋 冬 季節 潮",
    "place": "屋内 屋外 室内 海 陸 森 山 川 水 水上 水中 水辺 地上 地下 馬上 空 場所 土地 地 所 "
    "故郷 戦場 領地 街",
    "while": "時 間 内 場合 際 途端 瞬間 日 最中 場面 状態 状況 限り まで",
    "fight": "戦い 戦 戦闘 勝負 戦う 決闘 私闘 一騎",
    "only": "のみ だけ しか こそ 以外 限る 限定 専用 初めて 漸く やっと 除く きり",
    "needs": "条件 前提 必須 不可欠 必要 要する 要る 次第 依存 左右 例外 欠かす",
    "denied": "ない 無い ず 無し まい へん",
    "if": "ば",
    "but": "但し 尤も 然し されど けれど 猶",
    "this": "此の 本 当該 此れ 此奴",
    "person": "彼 彼女 本人 当人 私 俺 我 わし 僕",
    "lore": "生前 嘗て 逸話 伝説 伝承 由来 昇華 具現 伝わる 伝える 呼ぶ 噂 生涯 昔 語る",
    "any": "あらゆる どんな 如何なる 全て 常 何時 誰 どれ 何処 問う",
}
_SORT_OF = {lemma: sort for sort, lemmas in _SORTS.items() for lemma in lemmas.split()}
_GRAMMAR = ("助詞", "助動詞", "補助記号", "連体詞", "接続詞")


@dataclass(frozen=True)
class Odds:
    """Log odds against flavour, in hundredths."""

    limit: int
    rule: int


@lru_cache(maxsize=256)
def odds_of(text: str) -> Odds:
    weights = _weights()
    shown = [weights[sign] for sign in signs(text) if sign in weights]
    return Odds(PRIOR + sum(each.limit for each in shown), PRIOR + sum(each.rule for each in shown))


@cache
def _weights() -> dict[str, Odds]:
    table = files(__package__).joinpath("weights.tsv").read_text(encoding="utf-8")
    rows = (row.split("\t") for row in table.splitlines())
    return {sign: Odds(int(limit), int(rule)) for sign, limit, rule in rows}


def signs(text: str) -> set[str]:
    """Its words, its shape, its ending, and which sorts of word come before which."""
    words = [word for word in analyse(text) if not word.is_mark or word.text in "、,"]
    if not words:
        return set()
    lemmas = ["^", *(word.lemma for word in words), "$"]
    shapes = ["^", *map(_shape, words), "$"]
    ending = f"${words[-1].part}{words[-1].form}"
    marks = [*dict.fromkeys(_marks(words)), ending, f"${shapes[-2]}"]
    return {
        *lemmas,
        *marks,
        *(f"{first} {second}" for row in (lemmas, shapes) for first, second in pairwise(row)),
        *(f"{first}…{second}" for first, second in combinations(marks, 2)),
        *(f"~{char}" for char in text if "一" <= char <= "龥"),
    }


def _shape(word: Word) -> str:
    """雨 is `sky`, は is itself, and 傘 is a 名詞."""
    if word.form == "仮定形" and word.part == "助動詞":
        return "if"
    return _SORT_OF.get(word.lemma) or (word.lemma if word.part in _GRAMMAR else word.part)


def _marks(words: Sequence[Word]) -> list[str]:
    """The sorts of its words, and the particles that set a scene: 森では, 日は, 降ると."""
    marks = []
    for before, word in pairwise((Word("", 0), *words)):
        if word.is_particle("は", "も") and (before.is_particle() or _shape(before) in _SORTS):
            marks.append(_shape(before) + word.lemma)
        elif word.is_particle("と", "が") and before.form == "意志推量形":
            marks.append("any")  # 嵐が来ようと
        elif word.is_particle("と") and "接続助詞" in word.details:
            marks.append("if")
        elif _shape(word) in _SORTS:
            marks.append(_shape(word))
    return marks
