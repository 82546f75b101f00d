"""Words for other abilities and for statuses."""

from gm_bot.authoring.compiling.words.vocabulary.lists import words

NOUNS = {
    "取り除く": "除去 解除 消去 破壊 消滅",
    "付ける": "付与",
    "展開": "形成 生成",
    "無効": "不発 無効化 無視 無力化 貫通 キャンセル シャットアウト",
    "封印": "使用不能 禁止",
    "複製": "コピー 模倣 再現",
    "能力": "特殊能力 特殊効果",
    "スキル": "技能",
    "状態異常": "バッドステータス",
    "得る": "ゲット",
    "任意": "手動 手動発動",
    "効果": "",
    "影響": "",
    "宝具": "",
    "種別": "",
    "タグ": "",
    "名前": "",
    "状態": "",
}

LEMMAS = {
    "付ける": "付ける 付く 掛ける 掛かる 乗る 乗せる 添える 課す 課する 科す",
    "取り除く": "取り除く 取り去る 消す 消し去る 解く 壊す",
    "無効": "打ち消す 掻き消す かき消す 弾く 撥ね除ける 遮断 はねのける 跳ね除ける",
    "封印": "封じる 封ずる 禁じる 禁ずる 封じ込める",
    "複製": "真似る 写し取る",
    "効く": "効く 利く 通じる 通ずる 通用 通る",
    "奪う": "奪う 奪い取る 吸収",
}

KINDS = ("魔術", "異能", "体術", "技術", "礼装", "アイテム")
"""The usual 種別, beside 宝具."""

AILMENTS = words(
    "毒 猛毒 呪い 麻痺 魅了 火傷 やけど 出血 混乱 石化 スタン 恐怖 凍結 炎上 盲目 拘束 感電 凍傷 気絶 "
    "衰弱 裂傷 束縛 鈍足"
)
"""Nouns that name a status even with no 状態 after them."""

STATUS_LABELS = words("状態 状態異常 変調 バステ 異常")

INFLICTING = words("付ける 与える 置く 植え付ける 植える 打ち込む 盛る 侵す 冒す 蝕む 陥れる")
"""With no side, these do not say who gets the status."""

GAINING = words("得る 受ける 上げる 回復 累積 追加 積む 積もる 溜める 貯める 蓄える 点る 灯る 点す 灯す")

CLEARING = words(
    "取り除く 回復 失う 解ける 取れる 剥がす 剥がれる 祓う 浄化 リセット 解消 晴らす 晴れる 洗い流す 切れる "
    "中和 取り払う 吹き飛ばす 振り払う 解毒 解呪"
)

SPREADING = words("展開 付ける 追加 発生 張る 敷く 広げる 作る 作り出す 生み出す 設置 呼ぶ 与える")
REPLACING = words("変更 上書き 塗り替える 塗り潰す 染める 作り替える 化す")
"""Of a field."""

KNOWN_SKILLS = words(
    "カリスマ 対魔力 気配遮断 気配感知 狂化 騎乗 単独行動 直感 心眼 戦闘続行 仕切り直し 軍略 怪力 魔力放出 "
    "千里眼 陣地作成 道具作成 皇帝特権 勇猛 黄金律 高速詠唱 高速神言 自己改造 矢避けの加護 無窮の武練 啓示"
)
"""Nouns that name an ability even with no quotation marks."""

SAID_OTHERWISE = {
    "効果": words("効力 効き目 利き目 効能 意味"),
    "こと": words("やつ 奴 もん 類 等"),
    "スキル": words("スキル"),
    "失う": words("なくす 無くす"),
    "無効": words("停止 帳消し 相殺"),
    "封印": words("ロック"),
    "複製": words("真似 まね 物真似 投影 複写 ぱくる"),
}
"""These have that sense only in a clause about abilities."""

WARDING = ("防", "遮", "ブロック", "レジスト")
"""How a verb begins that keeps a foe's ability off its owner."""

HARMFUL = words("不利 不利益 害 悪影響 危害")

EVERY_ONE = tuple(words("残らず 余さず 漏れなく みな 皆 悉く ことごとく どれも 根こそぎ 軒並み"))

HOLDING = words("持つ 使用 発動 得る 属する 分類 該当 放つ 行使 習得 修得 覚える 備わる 扱う 選ぶ 由来 起因")
"""In 敵の〜宝具, they say only whose it is, or of which sort."""

CLASSING = words("属する 分類 系 系統 カテゴリー")
"""「加護」に属するスキル: the word before is a kind, and no name."""

AIMING = words("向ける 向け 向かう 対象 標的 狙う 与える 付ける 及ぶ 対する 働く 仕掛ける 飛ぶ 来る 掛ける")
"""In 自陣に〜効果, they say that it is aimed there."""

ALTERING = words("下げる 変動 変更 増減 干渉 操作 弄る いじる 動かす 左右 影響 妨害")
"""What a foe's effect does to a figure."""

HIGHEST = words("最も もっとも 一番 いちばん 1番 最高 最上位 最高位 最高ランク 順")

LEFT_OUT = words("以外 別 例外 除外 対象外 範囲外 適用外 管轄外 無理 無力 駄目 お手上げ")
"""宝具は〜: the match before does not cover it."""

REACHING = words("効く 働く 影響 及ぶ 止める 止まる 対応")
"""宝具には〜ない"""

GETTING_THROUGH = words("受ける 通す 素通し 素通り 通常通り")
"""ただし宝具は〜"""

GIVING_BACK = words("回復 上げる 追加 戻す 補充 復活 延長 延ばす 延びる")
TAKING_AWAY = words("下げる 失う 消費 軽減 奪う 頂戴 没収 短縮 縮める 縮む")
"""Of uses, or of a wait."""
