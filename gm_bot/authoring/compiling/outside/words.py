"""The war's own terms, and cutting a sentence into tokens with them."""

import re
from collections.abc import Iterator

from gm_bot.authoring.compiling.words.tokens import Token
from gm_bot.authoring.compiling.words.vocabulary.lists import words
from gm_bot.authoring.compiling.words.voices.numerals import with_digits
from gm_bot.grammar.chunks import chunks
from gm_bot.grammar.words import Term, analyse

_N = r"[0-9]{1,4}(?:\.[0-9]{1,2})?"
_WORD = "[^「」'\\\\]{1,20}"
_TERMS = (
    ("action", "", f"行動が「({_WORD})」"),
    ("test", "self.has('{}')", f"自分が特性「({_WORD})」を持つ"),
    ("test", "foe.has('{}')", f"(?:敵|相手)が特性「({_WORD})」を持つ"),
    ("test", "value < 0", "収支がマイナス"),
    ("test", "day >= {}", "([1-9][0-9]{0,2})日目以[降後]"),
    ("test", "night", "(?<![一-龥])夜(?:間|中|ターン|のターン)?(?![一-龥])"),
    ("test", "not night", "(?<![一-龥])(?:昼(?:間|ターン|のターン)?|日中)(?![一-龥])"),
    ("rank", "", "ランク(EX|[A-E])[+-]*(?![0-9])"),
    ("rank", "", "(?<![A-Za-z])(EX|[A-E])[+-]*(?:ランク|(?=なら|で))"),
    ("term", "毎ターン", "[毎各]ターン|1?ターン(?:ごと|毎|あたり|につき|の?(?:終了|終わり|開始)時?)"),
    ("span", "", "((?:[0-9]{1,3}|半)(?:日|週間|ターン))(?!目|に?[0-9]回)[間分]?"),
    (
        "figure",
        "",
        f"([-+×x*]?{_N}(?:分の1|[%倍割点])?)(?:ポイント)?(?![0-9d度個人年画ラつ枚本体名]|回(?!復))",
    ),
    ("figure", "0.5倍", "半減|半分"),
    ("figure", "2倍", "倍増|倍(?=にな|にす)"),
    ("action", "捜索", "捜索|索敵|探索|偵察|哨戒|探査"),
    ("action", "調査", "調査|情報収集|情報(?=判定)|聞き込み|諜報(?:活動)?"),
    ("action", "作成", "(?:(?:道具|アイテム|(?:魔術)?礼装)[のを]?)?(?:作成|製作|制作|作製)|調合"),
    ("action", "作成", "(?:[一-龥]{1,3}や)?(?:道具|アイテム|礼装|薬)を作る"),
    ("action", "魂喰い", "魂[喰食]い?"),
    ("action", "交渉", "交渉|説得"),
    ("term", "隠密", "隠密|潜伏|隠蔽"),
    ("term", "見つかりにくい", "(?:発見され|見つかり|見つけられ)(?:にく|難|づら)[いく]"),
    ("term", "見つかりやすい", "(?:発見され|見つかり|見つけられ)(?:やす|易)[いく]"),
    ("term", "被", "被(?=発見|索敵|捜索|調査|探知)"),
    ("term", "発見", "発見|探知|感知|察知|捕捉|特定"),
    ("term", "露見", "露見|露呈|発覚|目撃"),
    ("term", "判定", "(?:行動)?判定|成功(?:確率|率)|確率|ロール|率"),
    ("term", "休息", "休息|休憩|休養|睡眠"),
    ("term", "回復率", "回復率|治る傷の割合"),
    ("term", "収支", "(?:魔力の?)?収支|魔力の?供給量|供給魔力"),
    ("term", "維持", "(?:現界の?)?維持(?:コスト|費用?|魔力)?|現界コスト"),
    ("term", "魔力", "魔力|MP"),
    ("term", "現界", "現界(?!値)"),
    ("term", "回復", "回復量?"),
    ("term", "消費", "消費量?|コスト"),
    ("term", "居場所", "居場所|拠点|位置|所在|真名|正体|情報(?!抹消)"),
    ("term", "マスター", "マスター"),
    ("term", "失う", "(?:なし|無し|抜き)(?=で)"),
    ("side", "foe", "(?:敵|相手|他の?)(?:陣営|サーヴァント)|(?<![一-龥])敵(?![一-龥])|相手|他者"),
    (
        "side",
        "self",
        "自陣営?|(?<!の)サーヴァント(?=の維持)|味方|自身|自分|この(?:キャラ(?:クター)?|サーヴァント|陣営)",
    ),
)
"""A kind, its word and its pattern. The word is filled with what the pattern's group has."""
_ANY_TERM = re.compile("|".join(f"(?P<t{at}>{pattern})" for at, (_, _, pattern) in enumerate(_TERMS)))
_SENSES = {
    "上げる": "上げる 上がる 上昇 増やす 増える 増す 増加 加える 加算 高める 高まる 向上 アップ "
    "ボーナス プラス 有利 高い 延びる 伸びる 延長 延ばす 多い 易い",
    "下げる": "下げる 下がる 低下 減らす 減る 減少 軽減 削減 減算 抑える ダウン ペナルティー ペナルティ "
    "マイナス 不利 低い 少ない 難い カット 節約",
    "補正": "補正 修正",
    "得る": "得る 獲得",
    "受ける": "受ける",
    "発見": "見付ける 見つける 探す 探る 突き止める",
    "見つかる": "見付かる 見つかる",
    "露見": "ばれる 気付く",
    "成功": "成功",
    "失敗": "失敗",
    "必ず": "必ず 自動 確定 確実 絶対",
    "最低": "最低",
    "最大": "最大",
    "失う": "失う 不在 死亡 死ぬ 切れる 倒れる 倒す 断つ 絶つ 途絶える 喪失 無し",
    "契約": "契約 供給",
    "現界": "留まる 存在 生存 活動 残る 存続 生き延びる 耐える 自立 保つ",
    "消滅": "消滅 消える 退場 脱落",
    "消費": "必要 要る",
    "不要": "不要",
    "休息": "休む",
    "さらに": "更に さらに 追加",
    "代わり": "代わり",
}
_SENSE_OF = {lemma: sense for sense, lemmas in _SENSES.items() for lemma in words(lemmas)}
_LIGHT = words(
    "為る 成る 出来る 有る 居る 無い 行う 与える 掛かる 掛ける 付く 付与 選ぶ 選択 済む 持つ 使う 時 際 場合 "
    "間 事 物 値 量 分 数 可能 行動 対象 狙う 又 また 及び 且つ 常 常時 的 全て あらゆる 関する 関連 "
    "此の 其の 効果 スキル 能力 状態 程度 用 系 各種 結果 コマンド 代償 現世 ダイス"
)


def in_digits(text: str) -> str:
    """As `with_digits`, and 一週間 and 丸一日 too."""
    spaced = re.sub("丸(?=[一二三]日)", "", text)
    return with_digits(re.sub("[一二三四](?=週間)", lambda found: str("〇一二三四".index(found[0])), spaced))


def is_light(token: Token) -> bool:
    return token.kind == "light"


def may_be_outside(text: str) -> bool:
    """A quick test that spares most sentences the dictionary."""
    found = (_TERMS[int((each.lastgroup or "t0")[1:])] for each in _ANY_TERM.finditer(text))
    return any(kind in ("action", "term", "span") for kind, _, _ in found)


def tokens_of(text: str) -> list[Token]:
    """Each token's `text` runs up to the next, so it has the marks that follow it."""
    found = dict(_scan(text))
    pieces = chunks(text, analyse(text, [Term(*span, token.kind) for span, token in found.items()]))
    ends = [*(chunk.head.start for chunk in pieces[1:]), len(text)]
    tokens = []
    for chunk, end in zip(pieces, ends, strict=False):
        head = chunk.head
        known = found.get((head.start, head.end)) if head.term else None
        if known is None and chunk.lemma in _SENSE_OF:
            known = Token("term", _SENSE_OF[chunk.lemma])
        known = known or Token("light" if chunk.lemma in _LIGHT else "unknown", chunk.lemma)
        tokens.append(
            Token(
                known.kind,
                known.word,
                head=head.text,
                text=text[head.start : end],
                case=chunk.case,
                link=chunk.link,
                negated=chunk.negated,
                passive=chunk.passive,
                past=chunk.past,
                comma=bool(re.search("[、,/;]", chunk.marks)),
            )
        )
    return tokens


def _scan(text: str) -> Iterator[tuple[tuple[int, int], Token]]:
    for found in _ANY_TERM.finditer(text):
        name = found.lastgroup or ""
        kind, word, pattern = _TERMS[int(name[1:])]
        if re.compile(pattern).groups:
            word = (word or "{}").format(found[_ANY_TERM.groupindex[name] + 1])
        yield found.span(), Token(kind, word)
