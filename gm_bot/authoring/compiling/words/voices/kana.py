"""Katakana that stands for hiragana, and kana that stands for kanji."""

import re
from collections.abc import Iterable
from functools import cache

from gm_bot.anka.text import one_width
from gm_bot.authoring.compiling.words.vocabulary.lists import words
from gm_bot.authoring.compiling.words.voices.rewriting import Rewriting, Rewritings, outside_names
from gm_bot.grammar.words import in_kana

_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_KATAKANA_GRAMMAR = re.compile(
    r"ヲ|[一-龥」】](?:[ハニノガ](?![ァ-ー])|ナ[シリラ]|[シニ]テ|フ(?![ァ-ー])|トス|スル|[スズ](?![ァ-ー]))|[デマ]ス(?![ァ-ー])"
)
_KATAKANA_ENDING = re.compile("(?<=[一-龥に])[ァ-ヶ]{1,3}マ(?:ス|セン)(?![ァ-ー])")
_NOUNS = words(
    "自分 相手 味方 仲間 全員 全部 自陣 敵陣 陣営 基礎 最終 勝率 補正 数値 上限 上限値 回復 軽減 封印 "
    "離脱 判定 成功 失敗 確率 優位 劣位 戦力 比較 戦闘 結果 開始 終了 最初 最後 宣言 使用 発動 効果 宝具 "
    "魔術 令呪 軽傷 重傷 半分 以上 以下 場合 回数 合計 追加 上昇 低下 増加 減少 加算 妨害 特性 関係 敵"
)
"""A children's book spells these as they sound."""
_WORD_START = "(?:(?<![ぁ-ん])|(?<=[をにでがはもらけの]))"
_STEMS = {
    rf"{_WORD_START}(?<!\d)つか(?=う|っ[たて]|え[るまなばずて]|います|わな)": "使",
    "おわ(?=[るっり])": "終わ",
    "はじま(?=[るっり])": "始ま",
    "あたえ(?=[るたてまら、])": "与え",
    f"{_WORD_START}うけ(?=[るたてなま])": "受け",
    f"{_WORD_START}ふ(?=え[るまたてち]|や[すしせ])": "増",
    r"(?<=[\d\s点%％がをつ])へ(?=[るり]|っ[たてち]|ら[すしさせ])": "減",
    r"(?<=[\d\s点がをつ])なお(?=[るす]|[りし]ま|っ[たてち]|せ[るま])": "治",
    "たか(?=[くい](?:な[るりっ]|とき|と|ほど))": "高",
    "ひく(?=く(?:な|す|し)|い|けれ)": "低",
    r"(?<![ぁ-ん])つぎ(?=の)": "次",
    r"まい(?=\s?(?:ラウンド|ターン|サイクル))": "毎",
    "むこう(?=に ?(?:な[るりっ]|す|し|でき)|だ[。よ]|です|化)": "無効",
    "(?<=[一-龥」』])もち(?=なら|だ|の|に)": "持ち",
    "ひきわけ": "引き分け",
    r"(?<=[\d%％])つ(?=く(?!らい|ださ)|きま|ける|けま|いて)": "付",
    "かち合": "ぶつかり合",
    "かちまけ": "勝ち負け",
    "いちにち": "1日",
    "いっかい": "1回",
    r"(?:(?<![ぁ-ん])|(?<=日に))にかい": "2回",
    "さんかい": "3回",
    r"いちど(?=だけ|きり|しか|まで|のみ)": "1度",
    "ふたつ(?![、。])": "2つ",
    "みっつ(?![、。])": "3つ",
}
_COUNTERS = {
    "てん": "点",
    "かい(?!ふく)": "回",
    "こ(?![のれとっちうろそ])": "個",
    "にち": "日",
    "ばい(?=[にとだでの])": "倍",
}


def with_hiragana(sentence: str, loanwords: Iterable[str]) -> str:
    """其ノ数値ニ八ヲ加フ"""
    if re.search("[ぁ-ん]", sentence) or not _KATAKANA_GRAMMAR.search(one_width(sentence)):
        return _KATAKANA_ENDING.sub(lambda found: found[0].translate(_TO_HIRAGANA), sentence)
    kept = "|".join(map(re.escape, loanwords))
    return outside_names(
        re.compile(f"({kept}|[ァ-ヶ]ー[ァ-ヶ]?)|[ァ-ヶ]"),
        lambda found: found[1] or found[0].translate(_TO_HIRAGANA),
        one_width(sentence),
    )


def with_kanji(sentence: str) -> str:
    """あいての すうちを へらします"""
    return _spellings()(sentence)


@cache
def _spellings() -> Rewritings:
    """A short word must stand between other words: あいて is also in つきあいて."""
    sounds = {in_kana(noun).translate(_TO_HIRAGANA): noun for noun in _NOUNS}
    long = "|".join(sorted((sound for sound in sounds if len(sound) > 3), key=len, reverse=True))
    short = "|".join(sound for sound in sounds if len(sound) <= 3)
    before, after = (
        "(?:(?<![ぁ-ん一-龥])|(?<=[のがにをはもと率]))",
        "(?=[のがにをはもへとでよ]|なら|だ|[^ぁ-ん]|$)",
    )
    table: dict[str, Rewriting] = {
        long: lambda found: sounds[found[0]],
        f"{before}(?:{short}){after}": lambda found: sounds[found[0]],
    }
    counters = {rf"(?<=\d){sound}": counter for sound, counter in _COUNTERS.items()}
    return Rewritings(table, counters, _STEMS)
