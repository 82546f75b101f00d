# Invented abilities by twenty invented authors, five each. Model-labelled.
# --- 1
- name: 岩斫りの型
  page: |
    ○岩斫りの型：Ｂ
    　種別：体術　タイプ：常時発動
    　【筋】で戦力の優位を得た時、敵陣に与えるダメージに「＋１」の補正を得る。
    　石切場で十年、同じ角度で鑿を打ち続けた末に身に付いた一振り。
  means:
    - {rank: B, kind: 体術, effects: [{when: hit, if: "won and stat == '筋'", do: add, amount: 1}]}
    - {rank: B, kind: 体術, effects: [{when: compared, if: "won and stat == '筋'", target: foe, do: damage, amount: 1}]}
- name: 燐火の呪法
  page: |
    ○燐火の呪法：Ｃ
    　種別：魔術　タイプ：任意使用（１日３回）
    　使用ステータスの選択時に使用可能。自陣の【魔】の数値に「＋１０％」の補正を与える。
    　また、【魔】で戦力の優位を得た場合、敵陣のメインに追加で１点のダメージを与える。
  means:
    - {rank: C, kind: 魔術, use: declared, limit: {day: 3}, effects: [{when: value, if: "stat == '魔'", do: add, amount: 10}, {when: compared, if: "won and stat == '魔'", target: foe, do: damage, amount: 1}]}
    - {rank: C, kind: 魔術, use: declared, limit: {day: 3}, effects: [{when: value, if: "stat == '魔'", do: add, amount: 10}, {when: hit, if: "won and stat == '魔'", do: add, amount: 1}]}
- name: 枯れぬ古木
  page: |
    ○枯れぬ古木：Ａ
    　種別：異能　タイプ：常時発動
    　自身のダメージ上限値を「＋４」し、軽傷および重傷によるステータスの低下を受けない。
    　この効果は他のスキル・宝具によって無効化されない。
  means:
    - {rank: A, kind: 異能, unstoppable: true, effects: [{when: cap, do: add, amount: 4}, {when: wound_penalty, do: set, amount: 0}]}
- name: 出端挫き
  page: |
    ○出端挫き：Ｃ
    　種別：体術　タイプ：常時発動
    　第１ラウンドの間、敵陣のメインが使用するステータス（【運】を除く）は１ランク低いもの
    　として扱われる。
    　構えが整う前に半歩だけ踏み込む。ただそれだけの技だが、初見で応じられた者は少ない。
  means:
    - {rank: C, kind: 体術, effects: [{when: rank, if: "round == 1 and stat != '運'", target: foe, do: add, amount: -1}]}
- name: 逆さ砂時計
  page: |
    ○逆さ砂時計：ＥＸ
    　種別：宝具（異能）　タイプ：任意使用（１日１回）
    　戦闘結果で敗北した時に使用可能。双方のダメージと使用回数を戦闘開始時の状態まで巻き戻し、
    　第１ラウンドからやり直す。
    　落ちた砂の行方を覚えているのは、持ち主ただ一人である。
  open: the language cannot rewind a battle to its start
# --- 2
- name: 渡し守の櫂
  page: |
    【渡し守の櫂】ランクB
    長年大河を行き来してきた船頭の腕前です。
    フィールドが「水辺」のとき、基礎勝率が15%上がります。
  means:
    - {rank: B, effects: [{when: base_rate, if: "field('水辺')", do: add, amount: 15}]}
- name: 薬草の心得
  page: |
    【薬草の心得】ランクC
    1日に2回まで使えます。使用すると、自分のダメージを2点回復します。
    さらに「毒」を受けていれば、それも取り除きます。
  means:
    - {rank: C, use: declared, limit: {day: 2}, effects: [{when: declared, do: heal, amount: 2}, {when: declared, do: clear, name: 毒}]}
- name: 逃げ水
  page: |
    【逃げ水】ランクB
    追えば追うほど遠ざかる、夏の道の幻です。離脱を妨害されたときの判定で、成功率に+30%のボーナスがつきます。慎重に立ち回りたい方におすすめです。
  means:
    - {rank: B, effects: [{when: retreat_rate, do: add, amount: 30}]}
- name: 蛇除けの護符
  page: |
    【蛇除けの護符】ランクC
    ランクC以下の「魔術」による、こちらを対象とした効果を無効にします。
    ただし、宝具の効果は防げません。
  means:
    - {rank: C, effects: [{when: always, do: ignore, match: {kind: 魔術, rank_up_to: C, hostile: true, except: {kind: 宝具}}}]}
- name: 内助の功
  page: |
    【内助の功】ランクD
    サブにいるときだけ効果があります。
    ラウンドが終わるたびに、味方のメインのダメージを1点回復してあげられます。
  means:
    - {rank: D, position: [sub], effects: [{when: round_end, target: ally, do: heal, amount: 1}]}
# --- 3
- name: 早駆け
  page: |
    早駆け C　敏+5、1R目のみ勝率補正+10
  means:
    - {rank: C, effects: [{when: value, if: "stat == '敏'", do: add, amount: 5}, {when: bonus_rate, if: "round == 1", do: add, amount: 10}]}
- name: 石頭
  page: |
    石頭 D　引分時の被ダメ0
  means:
    - {rank: D, effects: [{when: hit_taken, if: drew, do: set, amount: 0}]}
- name: 鬼斬り
  page: |
    鬼斬り B　対「鬼」全手+5、与ダメ+1
  means:
    - {rank: B, effects: [{when: value, if: "foe.has('鬼')", do: add, amount: 5}, {when: hit, if: "foe.has('鬼')", do: add, amount: 1}]}
- name: やけっぱち
  page: |
    やけっぱち E　任意/1戦闘1回　そのR基礎勝率+25、代わりに自分に2ダメ
  means:
    - {rank: E, use: declared, limit: {battle: 1}, effects: [{when: base_rate, do: add, amount: 25}, {when: declared, target: self, do: damage, amount: 2}]}
    - {rank: E, use: declared, limit: {battle: 1}, effects: [{when: base_rate, do: add, amount: 25}, {when: declared, target: self, do: wound, amount: 2}]}
- name: 悪運
  page: |
    悪運 B　最終勝率 最低20保証
  means:
    - {rank: B, effects: [{when: rate_floor, do: at_least, amount: 20}]}
    - {rank: B, effects: [{when: final_rate, do: at_least, amount: 20}]}
# --- 4
- name: 落城の記憶
  page: |
    落城の記憶：A
    三度城を焼かれ、三度とも最後まで門に立ち続けた逸話が昇華されたもの。
    追い詰められた時にこそ将器は冴え渡り、重傷を負っている間は基礎勝率に＋20％の修正を受ける。
    もっとも、本人はこの逸話を語られることをひどく嫌う。
  means:
    - {rank: A, effects: [{when: base_rate, if: "self.wounds >= 2", do: add, amount: 20}]}
- name: 王殺しの血脈
  page: |
    王殺しの血脈：B
    冠を戴く者への、七代にわたる怨嗟。
    「王」の特性を持つ敵と相対した場合、その刃はおのずと急所へ吸い寄せられ、優位を取った際のダメージが2点増加する。
  means:
    - {rank: B, effects: [{when: hit, if: "won and foe.has('王')", do: add, amount: 2}]}
    - {rank: B, effects: [{when: compared, if: "won and foe.has('王')", target: foe, do: damage, amount: 2}]}
- name: 義侠の剣
  page: |
    義侠の剣：B
    市井に生き、市井に死んだ剣客の矜持。
    筋力および敏捷の数値に＋10％の修正を得る。
    だがこの剣は、己より弱い誰かを背に庇う戦いでなければ、決して応えてはくれない。
  open: whether the fight is to protect someone weaker is for the GM to judge, in a sentence that sounds like flavour
- name: 柳に雪折れなし
  page: |
    柳に雪折れなし：C+
    剛をいなす柔の極意。幼少の折、雪の重みを受け流す枝を見て悟ったと伝わる。
    相手が筋力を選択していた場合、その数値を5％低下させる。
    また、自身の魔力のステータスは相性によって半減されることがない。
  means:
    - {rank: C+, effects: [{when: value, target: foe, if: "foe_stat == '筋'", do: add, amount: -5}, {when: halved, if: "stat == '魔'", do: set, amount: 0}]}
- name: 聖痕の外套
  page: |
    聖痕の外套：A
    殉教の日に纏っていた粗布。石も矢もこれを貫くことは叶わなかったという逸話の通り、ラウンドごとに受けるダメージの合計を1点軽減する。
    見た目はただの襤褸であり、洗濯も可能。
  means:
    - {rank: A, effects: [{when: round_damage, do: add, amount: -1}]}
# --- 5
- name: 三段構え
  page: |
    |~スキル名|~ランク|~効果|
    |三段構え|B|各セットの3手目に出したステータスの値に+10。|
  means:
    - {rank: B, effects: [{when: value, if: "hand == 3", do: add, amount: 10}]}
- name: 鎖分銅
  page: |
    |~スキル名|~ランク|~効果|
    |鎖分銅|C|足首を絡め取る捕物道具。&br()敵の離脱を必ず妨害し、その離脱判定に-20%。|
  means:
    - {rank: C, effects: [{when: hindered, target: foe, do: set, amount: 1}, {when: retreat_rate, target: foe, do: add, amount: -20}]}
- name: 口封じの札
  page: |
    |~スキル名|~ランク|~効果|
    |口封じの札|B|任意使用（1日1回）。&br()敵メインの種別「魔術」のスキルを、この戦闘が終わるまで封印する。|
  means:
    - {rank: B, use: declared, limit: {day: 1}, effects: [{when: declared, target: foe, do: seal, match: {kind: 魔術}, lasts: battle}]}
- name: 下剋上
  page: |
    |~スキル名|~ランク|~効果|
    |下剋上|A|敵メインのレベルが自分より高い場合、その差と同じ値を基礎勝率に加算。&br()ただし加算は最大で20まで。|
  means:
    - {rank: A, effects: [{when: base_rate, if: "foe.level > self.level", do: add, amount: "min(20, foe.level - self.level)"}]}
- name: 張り子の巨体
  page: |
    |~スキル名|~ランク|~効果|
    |張り子の巨体|D|祭りの山車に宿った付喪神ゆえ、図体の割に脆い。&br()筋の値+5／ダメージ上限値-2|
  means:
    - {rank: D, effects: [{when: value, if: "stat == '筋'", do: add, amount: 5}, {when: cap, do: add, amount: -2}]}
# --- 6
- name: どつき返し
  page: |
    ・どつき返し（Ｃ）
    やられっぱなしは性に合わんのや。劣位になるたび、相手のメインにも１点ダメージ入れたるで。
  means:
    - {rank: C, effects: [{when: compared, if: lost, target: foe, do: damage, amount: 1}]}
- name: 泣きの一回
  page: |
    ・泣きの一回（Ｂ）
    戦闘結果の判定で負けても、毎ラウンド１回だけ振り直しできる。
    土下座の美しさだけで生き延びてきた男の真骨頂やな。
  means:
    - {rank: B, effects: [{when: rerolls, do: add, amount: 1}]}
- name: 値切り上手
  page: |
    ・値切り上手（Ａ）
    令呪で離脱するとき、ほんまは２画いるところが１画で済む。聖杯相手でもまけさせるで。
  means:
    - {rank: A, effects: [{when: escape_cost, do: set, amount: 1}]}
    - {rank: A, effects: [{when: escape_cost, do: add, amount: -1}]}
- name: 尻上がり
  page: |
    ・尻上がり（Ｃ）
    ３ラウンド目からは出す手ぜんぶ＋１０や。
    ただし１ラウンド目は寝ぼけとるから、ぜんぶ－５な。
  means:
    - {rank: C, effects: [{when: value, if: "round >= 3", do: add, amount: 10}, {when: value, if: "round == 1", do: add, amount: -5}]}
- name: 口八丁
  page: |
    ・口八丁（Ｂ）
    安価と一緒に煽り文句を書いてくれたら、相手の基礎勝率を５～２０下げる。
    なんぼ下がるかはウケ具合しだいや。スベったら知らん。
  open: the amount depends on how the GM rates the player's taunt
# --- 7
- name: 蝕む黒棘
  page: |
    《蝕む黒棘》 Rank:B ［異能／常時］
    ①：自分が優位になる度に発動する。相手メインに「毒」を1つ付与する。
    ②：ラウンド終了時に発動する。相手メインは、自身の「毒」の数だけダメージを受ける。
  means:
    - {rank: B, kind: 異能, effects: [{when: compared, if: won, target: foe, do: status, name: 毒, amount: 1}, {when: round_end, target: foe, do: damage, amount: "foe.status('毒')"}]}
- name: 六連装の雷筒
  page: |
    《六連装の雷筒》 Rank:C ［宝具／任意］
    このキャラクターは「弾丸」を6個持つ（最大6、1日の終わりに全て補充）。
    ①：「弾丸」を2個消費して発動できる。相手メインに1D3のダメージを与える。
  counters: {弾丸: {start: 6, max: 6}}
  means:
    - {rank: C, kind: 宝具, use: declared, cost: {弾丸: 2}, effects: [{when: declared, target: foe, do: damage, amount: 1d3}]}
- name: 均衡の天秤
  page: |
    《均衡の天秤》 Rank:A ［異能／常時］
    ①：数値の差が5以下で自分が劣位になる場合、代わりにその比較を引分とする。
  means:
    - {rank: A, kind: 異能, effects: [{when: outcome, if: "value == -1 and abs(difference) <= 5", do: set, amount: 0}]}
- name: 静寂の聖域
  page: |
    《静寂の聖域》 Rank:A ［異能／常時］
    このスキルは自分がメインの場合にのみ適用される。
    ①：相手のBランク以下の宝具の効果は無効化される。
    ②：自分は離脱できない。
  means:
    - {rank: A, kind: 異能, position: [main], effects: [{when: always, do: ignore, match: {kind: 宝具, rank_up_to: B}}, {when: can_retreat, do: set, amount: 0}]}
- name: 追撃の号令
  page: |
    《追撃の号令》 Rank:C ［体術／常時］
    ①：このラウンドの優位が4回以上の場合に適用する。自分の最終勝率は15アップする。
    ②：戦闘結果に勝利した場合に発動する。相手メインに1ダメージを与える。
  means:
    - {rank: C, kind: 体術, effects: [{when: final_rate, if: "wins >= 4", do: add, amount: 15}, {when: round_end, if: won, target: foe, do: damage, amount: 1}]}
# --- 8
- name: 山姥の庭
  page: |
    ◆山姥の庭　Ｂ
    深山は我が庭、木の根は我が足なり。
    戦場が「山」または「森」なる時、敏の値に１０を加ふ。
  means:
    - {rank: B, effects: [{when: value, if: "stat == '敏' and (field('山') or field('森'))", do: add, amount: 10}]}
- name: 七生報恩
  page: |
    ◆七生報恩　Ａ
    恩を返さぬうちは死ぬに死ねず。
    一戦闘に一度のみ、行動不能に陥らんとする時、己のダメージを３点回復す。
  means:
    - {rank: A, limit: {battle: 1}, effects: [{when: falling, do: heal, amount: 3}]}
- name: 不退転
  page: |
    ◆不退転　Ｂ
    背の傷は武門の恥。耐の値に５を加へ、基礎勝率に１０を加ふ。
    但し、この者は離脱すること能はず。
  means:
    - {rank: B, effects: [{when: value, if: "stat == '耐'", do: add, amount: 5}, {when: base_rate, do: add, amount: 10}, {when: can_retreat, do: set, amount: 0}]}
- name: 鏑矢
  page: |
    ◆鏑矢　Ｄ
    戦闘開始の折、敵のメインに１点のダメージを与ふ。
    ひやうと鳴るは、いくさの始まりを八百万に告ぐる音なり。
  means:
    - {rank: D, effects: [{when: battle_start, target: foe, do: damage, amount: 1}]}
- name: 血啜りの太刀
  page: |
    ◆血啜りの太刀　Ｃ
    筋にて優位を得るごとに、己のダメージ１点を癒やす。鞘の内にて夜な夜な喉を鳴らすといふ。
  means:
    - {rank: C, effects: [{when: compared, if: "won and stat == '筋'", do: heal, amount: 1}]}
# --- 9
- name: 鋼の侍従
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━┓
    ┃鋼の侍従　【Ｂ】
    ┣━━━━━━━━━━━━━━━━━━━━┫
    ┃主の盾となるべく造られた自動人形。
    ┃サブにいる時、メインが比較で受けるダメー
    ┃ジを１点まで代わりに引き受ける。
    ┗━━━━━━━━━━━━━━━━━━━━┛
  means:
    - {rank: B, position: [sub], effects: [{when: cover, do: add, amount: 1}]}
- name: 過給炉心
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━┓
    ┃過給炉心　【Ａ】　使用回数：２回／日
    ┣━━━━━━━━━━━━━━━━━━━━┫
    ┃使用したラウンドの間、【筋】と【耐】の数
    ┃値に＋１０。ただし、そのラウンドの終了時
    ┃に自身は１点のダメージを受ける。
    ┗━━━━━━━━━━━━━━━━━━━━┛
  means:
    - {rank: A, use: declared, limit: {day: 2}, lasts: round, effects: [{when: value, if: "stat in ['筋', '耐']", do: add, amount: 10}, {when: round_end, target: self, do: damage, amount: 1}]}
- name: 無機の躯
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━┓
    ┃無機の躯　【Ｃ】
    ┣━━━━━━━━━━━━━━━━━━━━┫
    ┃血も涙も流れていない。「毒」と「魅了」の
    ┃状態にならない。また、効果によるダメージ
    ┃の回復を一切受けられない。
    ┗━━━━━━━━━━━━━━━━━━━━┛
  means:
    - {rank: C, effects: [{when: status_taken, if: "name in ['毒', '魅了']", do: set, amount: 0}, {when: healing, do: set, amount: 0}]}
- name: 学習回路
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━┓
    ┃学習回路　【Ｂ】
    ┣━━━━━━━━━━━━━━━━━━━━┫
    ┃基礎勝率に「現在のラウンド数×５」％の補
    ┃正を得る（上限２０％）。
    ┗━━━━━━━━━━━━━━━━━━━━┛
  means:
    - {rank: B, effects: [{when: base_rate, do: add, amount: "min(20, round * 5)"}]}
- name: 収束光砲
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━┓
    ┃収束光砲　【Ａ】　消費魔力：３０
    ┣━━━━━━━━━━━━━━━━━━━━┫
    ┃胸部装甲を開いて放つ最終兵装。使用した手
    ┃で優位を得た場合、敵に追加で４点のダメー
    ┃ジを与える。
    ┗━━━━━━━━━━━━━━━━━━━━┛
  open: it costs 魔力, which neither the game nor the page declares
# --- 10
- name: 見取り稽古
  page: |
    名称：見取り稽古
    ランク：B
    分類：体術
    回数：1日1回（宣言して使用）
    効果：敵メインが持つBランク以下の「体術」を1つコピーし、戦闘終了まで自分のものとして使える。
    解説：道場の窓の外から覗くだけで免許皆伝に至った。
  means:
    - {rank: B, kind: 体術, use: declared, limit: {day: 1}, effects: [{when: declared, do: copy, match: {kind: 体術, rank_up_to: B}, amount: 1, lasts: battle}]}
- name: 後の先
  page: |
    名称：後の先
    ランク：A
    分類：体術
    回数：－（常時）
    効果：相手と同じステータスを出した場合、こちらの数値に+8。
  means:
    - {rank: A, kind: 体術, effects: [{when: value, if: "stat == foe_stat", do: add, amount: 8}]}
- name: 浄眼
  page: |
    名称：浄眼
    ランク：B
    分類：異能
    回数：－（常時）
    効果：敵のスキル「幻術」を無効化する。ただしAランク以上のものは無効化できない。
    解説：あるがままを映す青い瞳。子供の頃は、見えない振りをするのに苦労した。
  means:
    - {rank: B, kind: 異能, effects: [{when: always, do: ignore, match: {name: 幻術, rank_up_to: B}}]}
- name: 二刀の理
  page: |
    名称：二刀の理
    ランク：EX
    分類：体術
    回数：－（常時）
    効果：同一タイミングに宝具を2つまで使用できる。
  means:
    - {rank: EX, kind: 体術, effects: [{when: noble_limit, do: set, amount: 2}]}
    - {rank: EX, kind: 体術, effects: [{when: noble_limit, do: at_least, amount: 2}]}
- name: 泥濘の陣
  page: |
    名称：泥濘の陣
    ランク：C
    分類：魔術
    回数：－（常時）
    効果：敵が【敏】を出した場合、その数値に-5。フィールド「雨」では-5ではなく-10になる。
    解説：足元の土に水気を呼ぶだけの地味な術。
  means:
    - {rank: C, kind: 魔術, effects: [{when: value, target: foe, if: "foe_stat == '敏'", do: add, amount: "-10 if field('雨') else -5"}]}
# --- 11
- name: 高貴なる威圧
  page: |
    ☆高貴なる威圧〈Ａ〉
    わたくしの前で頭が高くてよ？　お相手のレベルがわたくしより低ければ、お相手の基礎勝率を１０％下げてさしあげますわ。
  means:
    - {rank: A, effects: [{when: base_rate, target: foe, if: "foe.level < self.level", do: add, amount: -10}]}
- name: 家宝の紅玉
  page: |
    ☆家宝の紅玉〈Ｂ〉
    お祖母様から譲られた宝石を砕いて、その手の【魔】に＋２０％いたしますの。
    全部で３個きりの使い捨て、日が変わっても戻りませんから大事にお使いなさいな。
  means:
    - {rank: B, use: declared, limit: {ever: 3}, effects: [{when: value, if: "stat == '魔'", do: add, amount: 20}]}
- name: 染みひとつないドレス
  page: |
    ☆染みひとつないドレス〈Ｃ〉
    ダメージを１点も負っていない間は、すべての手に＋５％ですわ。
    淑女たるもの、戦場でも裾を汚してはなりませんもの。
  means:
    - {rank: C, effects: [{when: value, if: "self.damage == 0", do: add, amount: 5}]}
    - {rank: C, effects: [{when: value, if: "self.damage == 0 and self.pending == 0", do: add, amount: 5}]}
- name: 生まれながらの勝者
  page: |
    ☆生まれながらの勝者〈Ｂ〉
    【運】を１ランク上として扱いますわ。
    さらに、お相手の勝率の最低保証なんてものは認めませんことよ。無効ですわ！
  means:
    - {rank: B, effects: [{when: rank, if: "stat == '運'", do: add, amount: 1}, {when: rate_floor, target: foe, do: set, amount: 0}]}
    - {rank: B, effects: [{when: rank, if: "stat == '運'", do: add, amount: 1}, {when: always, do: ignore, match: {when: rate_floor}}]}
- name: 爺やの声援
  page: |
    ☆爺やの声援〈Ｄ〉
    サブかその他の位置におりますとき、自陣の勝率補正に＋５％。
    少々声が大きすぎるのが玉に瑕ですわね。
  means:
    - {rank: D, position: [sub, other], effects: [{when: bonus_rate, do: add, amount: 5}]}
# --- 12
- name: 損害限定条項
  page: |
    第４項　損害限定条項（ランクＢ）
    本スキルの保有者が１ラウンドに受けるダメージは，３点を超えないものとする．
  means:
    - {rank: B, effects: [{when: round_damage, do: at_most, amount: 3}]}
- name: 強制執行
  page: |
    第７項　強制執行（ランクＡ・宝具）
    令呪１画を消費し，手を指定して使用を宣言する．当該手の比較は，数値の如何にかかわらず
    自陣の優位とみなす．なお，使用は１戦闘につき１回を限度とする．
  means:
    - {rank: A, kind: 宝具, use: declared, cost: {令呪: 1}, limit: {battle: 1}, effects: [{when: outcome, do: set, amount: 1}]}
- name: 不利益変更の禁止
  page: |
    第２項　不利益変更の禁止（ランクＢ）
    敵陣のスキル又は宝具が自陣の基礎勝率に及ぼす効果は，これを無効とする．
  means:
    - {rank: B, effects: [{when: always, do: ignore, match: {when: base_rate, hostile: true}}]}
- name: 和解勧告
  page: |
    第５項　和解勧告（ランクＣ）
    当該ラウンドに生じた引分１回につき，勝率補正に５％を加算する．
    また，引分により保有者が敵陣に与えるダメージは０とする．
  means:
    - {rank: C, effects: [{when: bonus_rate, do: add, amount: "5 * draws"}, {when: hit, if: drew, do: set, amount: 0}]}
- name: 正当防衛
  page: |
    第９項　正当防衛（ランクＣ）
    保有者の基礎勝率に１５％を加算する．
    ただし，当該戦闘に至った経緯につき保有者の側に非があると認められるときは，この限りでない．
  open: whether the owner was at fault for the battle is for the GM to judge
# --- 13
- name: ファーストストライク
  page: |
    ### ファーストストライク [C]
    - パッシブ
    - 1ラウンド目の1セット目だけ、全ステータスの値 **+10**
  means:
    - {rank: C, effects: [{when: value, if: "round == 1 and set == 1", do: add, amount: 10}]}
- name: ブリンク
  page: |
    ### ブリンク [B]
    - アクティブ（使用後、2ラウンドの間は再使用不可）
    - 宣言した手で受けるダメージを **0** にする
    > 三歩ぶんだけ、世界から席を外す。
  means:
    - {rank: B, use: declared, cooldown: 2, effects: [{when: hit_taken, do: set, amount: 0}]}
- name: オーバーキル
  page: |
    ### オーバーキル [A]
    - パッシブ
    - 15以上の差をつけて優位を取ると、その手の与ダメージが **2倍**
  means:
    - {rank: A, effects: [{when: hit, if: "won and difference >= 15", do: multiply, amount: 2}]}
- name: リベンジャー
  page: |
    ### リベンジャー [B]
    - パッシブ
    - 劣位になるたび「怒り」を1スタック獲得（戦闘終了でリセット）
    - 「怒り」1スタックにつき筋の値 **+2**
    > 殴られた回数は、ぜんぶ数えてある。
  means:
    - {rank: B, effects: [{when: compared, if: lost, do: status, name: 怒り, amount: 1}, {when: value, if: "stat == '筋'", do: add, amount: "2 * self.status('怒り')"}]}
- name: プレコグ
  page: |
    ### プレコグ [A]
    - アクティブ（1日1回）
    - 敵の1手目を公開させ、それを見てからこちらの3手を決められる
  open: the language cannot reveal an enemy hand before choosing
# --- 14
- name: 天墜つる終焉の槍
  page: |
    『天墜つる終焉の槍（フォール・オブ・アストラ）』
    ランク：A+　種別：対軍宝具　レンジ：5～60　最大捕捉：300人
    ――其は、星を撃ち落とした罪の残照。
    一日に一度だけ真名解放が可能。敵陣の全員に2点のダメージを与え、さらにそのラウンドの基礎勝率に＋15％を得る。
  means:
    - {rank: A+, kind: 宝具, use: declared, limit: {day: 1}, effects: [{when: declared, target: foes, do: damage, amount: 2}, {when: base_rate, do: add, amount: 15}]}
- name: 神喰らいの顎
  page: |
    『神喰らいの顎（ゴッド・マウ）』
    ランク：B　種別：対神宝具　レンジ：1　最大捕捉：1柱
    常時発動型。祈りを噛み砕く為だけに研がれた牙は、「神性」を持つ敵との戦闘において最終勝率を20％引き上げる。
    神ならぬ者には――ただの、錆びた鉄塊に過ぎない。
  means:
    - {rank: B, kind: 宝具, effects: [{when: final_rate, if: "foe.has('神性')", do: add, amount: 20}]}
- name: 癒えざる嘆きの鎌
  page: |
    『癒えざる嘆きの鎌（ラメント・サイズ）』
    ランク：B　種別：対人宝具　レンジ：2～3　最大捕捉：1人
    常時発動型。刻まれた傷は時を忘れる。
    敵メインが受けるダメージ回復の効果は全て0となる。
    また、敵メインが重傷であるならば、優位時に与えるダメージが1点増える――死神は、弱った獲物を見逃さない。
  means:
    - {rank: B, kind: 宝具, effects: [{when: healing, target: foe, do: set, amount: 0}, {when: hit, if: "won and foe.wounds >= 2", do: add, amount: 1}]}
    - {rank: B, kind: 宝具, effects: [{when: healing, target: foe, do: set, amount: 0}, {when: compared, if: "won and foe.wounds >= 2", target: foe, do: damage, amount: 1}]}
- name: 遅れて来たる黙示
  page: |
    『遅れて来たる黙示（レイト・アポカリプス）』
    ランク：EX　種別：対界宝具　レンジ：？　最大捕捉：？
    喇叭は既に吹かれた。ただ、音がまだ届いていないだけだ。
    使用を宣言した次のラウンド、自陣の基礎勝率に＋40％。一度の戦闘で一回のみ使用できる。
  means:
    - {rank: EX, kind: 宝具, use: declared, limit: {battle: 1}, effects: [{when: base_rate, do: add, amount: 40, delay: 1}]}
- name: 虚ろなる王の黒鎧
  page: |
    『虚ろなる王の黒鎧（ホロウ・レガリア）』
    ランク：A　種別：対人（自身）宝具　レンジ：0　最大捕捉：1人
    常時発動型。中身の無い鎧に、呪いの届く道理は無い。
    自陣に向けられたBランク以下の敵スキルの効果を悉く無効とする。ただし宝具はこの闇をも貫く。
  means:
    - {rank: A, kind: 宝具, effects: [{when: always, do: ignore, match: {hostile: true, rank_up_to: B, except: {kind: 宝具}}}]}
# --- 15
- name: 脳筋
  page: |
    ■脳筋:A
    筋が+10されて魔が-10される｡ 考えるな殴れ
  means:
    - {rank: A, effects: [{when: value, if: "stat == '筋'", do: add, amount: 10}, {when: value, if: "stat == '魔'", do: add, amount: -10}]}
- name: ラッキーパンチ
  page: |
    ■ラッキーパンチ:D
    優位取ったとき30%の確率で追加ﾀﾞﾒｰｼﾞ2点｡ 当たればでかいｗ
  means:
    - {rank: D, effects: [{when: compared, if: "won and chance(30)", target: foe, do: damage, amount: 2}]}
    - {rank: D, effects: [{when: hit, if: "won and chance(30)", do: add, amount: 2}]}
- name: ぼっち
  page: |
    ■ぼっち:B
    自陣が自分1人だけなら基礎勝率+15%
    さらに敵が2人以上いたらもう+5%(ぼっちの時限定な) ﾘｱ充は敵
  means:
    - {rank: B, effects: [{when: base_rate, if: "self.members == 1", do: add, amount: 15}, {when: base_rate, if: "self.members == 1 and foe.members >= 2", do: add, amount: 5}]}
- name: 定時退社
  page: |
    ■定時退社:EX
    離脱を妨害されない｡ 誰が何と言おうと帰る
  means:
    - {rank: EX, effects: [{when: hindered, do: set, amount: 0}]}
- name: 明日から本気出す
  page: |
    ■明日から本気出す:C
    ﾔﾊﾞくなってきたらｽﾃがそこそこ上がる｡ 上がる時は全部まとめてな
  open: neither the condition nor the amount is stated
# --- 16
- name: 再生組織
  page: |
    ［観察記録07］再生組織／評価B
    切除した組織が約四十秒で復元することを確認。
    戦闘上の処理：各ラウンド開始時、対象は自身のダメージを1点回復する。ただしフィールドが「炎上」の場合、回復は発生しない。
  means:
    - {rank: B, effects: [{when: round_start, if: "not field('炎上')", do: heal, amount: 1}]}
- name: 痛覚鈍麻
  page: |
    ［観察記録12］痛覚鈍麻／評価C
    戦闘上の処理：軽傷によるペナルティを無視する。重傷に至った場合は通常どおり全て適用。
    所見：被験体は骨折に三日間気付かなかった。
  means:
    - {rank: C, effects: [{when: wound_penalty, if: "value == 1", do: set, amount: 0}]}
- name: 帯電体毛
  page: |
    ［観察記録19］帯電体毛／評価C
    戦闘上の処理：敵が【筋】を選択した比較では、勝敗を問わず敵メインに1点のダメージが発生する。
    所見：素手での接触は推奨しない。担当者は既に二名交代している。
  means:
    - {rank: C, effects: [{when: compared, if: "foe_stat == '筋'", target: foe, do: damage, amount: 1}]}
- name: 形態変化
  page: |
    ［観察記録23］形態変化／評価A
    骨格を数秒で組み替える様子が記録された。
    戦闘上の処理：使用時に筋・耐・敏のいずれか一つを指定。そのラウンド中、指定したステータスの数値が
    10上昇する。使用は1日2回が限界。
  means:
    - {rank: A, use: declared, limit: {day: 2}, choices: [筋, 耐, 敏], lasts: round, effects: [{when: value, if: "stat == choice", do: add, amount: 10}]}
- name: 損傷比例出力
  page: |
    ［観察記録31］損傷比例出力／評価B
    戦闘上の処理：自身の蓄積ダメージ1点あたり、基礎勝率が2%上昇。
  means:
    - {rank: B, effects: [{when: base_rate, do: add, amount: "2 * self.damage"}]}
# --- 17
- name: 飛燕返し
  page: |
    ●飛燕返し（ランク：B）
    自分の「敏」は「耐」に半減されない。
    ※こちらの「敏」が「筋」を半減するのは通常どおりです。
  means:
    - {rank: B, effects: [{when: halved, if: "stat == '敏' and foe_stat == '耐'", do: set, amount: 0}]}
- name: 軍師の采配
  page: |
    ●軍師の采配（ランク：A）
    自陣の基礎勝率＋10。また、敵陣の勝率補正－5。
    ※メイン・サブ・その他、どの位置にいても有効。
    ※強すぎたので二日目に＋15から下方修正しました。
  means:
    - {rank: A, effects: [{when: base_rate, do: add, amount: 10}, {when: bonus_rate, target: foe, do: add, amount: -5}]}
- name: 鎧通し
  page: |
    ●鎧通し（ランク：C）
    宣言した手で相手が「耐」を出していた場合、相手のその数値を－15する。
    ※1ラウンドに1回まで。
    ※読みが外れても回数は戻りません。
  means:
    - {rank: C, use: declared, limit: {round: 1}, effects: [{when: value, target: foe, if: "foe_stat == '耐'", do: add, amount: -15}]}
- name: 竜鱗
  page: |
    ●竜鱗（ランク：B）
    劣位の際に受けるダメージを1点減らす。ただし1点未満にはならない。
    ※比較1回ごとに適用します。
  means:
    - {rank: B, effects: [{when: hit_taken, if: "lost and value > 1", do: add, amount: -1}]}
- name: 夜の眷属
  page: |
    ●夜の眷属（ランク：B）
    日没とともに目を覚ます一族の末裔。
    フィールド「夜」では「筋」「敏」が1ランク上昇する。
    ※逆にフィールド「日向」では、毎ラウンド終了時に自分が1ダメージを受けます。
  means:
    - {rank: B, effects: [{when: rank, if: "field('夜') and stat in ['筋', '敏']", do: add, amount: 1}, {when: round_end, if: "field('日向')", target: self, do: damage, amount: 1}]}
# --- 18
- name: 勝鬨の舞
  page: |
    勝鬨の舞 B+
    【任意発動／1戦闘1回】
    味方の基礎勝率を10%アップ(3ラウンド)＆自身のダメージを1回復
  means:
    - {rank: B+, use: declared, limit: {battle: 1}, effects: [{when: base_rate, do: add, amount: 10, lasts: 3}, {when: declared, do: heal, amount: 1}]}
- name: 巨獣狩り
  page: |
    巨獣狩り A
    【常時】
    〔巨人〕または〔魔獣〕特性の敵に対して、筋の数値を15アップ
  means:
    - {rank: A, effects: [{when: value, if: "stat == '筋' and (foe.has('巨人') or foe.has('魔獣'))", do: add, amount: 15}]}
- name: 狐火の接吻
  page: |
    狐火の接吻 C
    【常時】
    魔で優位時、敵メインに「火傷」状態を付与＆「火傷」状態の敵は耐の数値が5ダウン(重複なし)
  means:
    - {rank: C, effects: [{when: compared, if: "won and stat == '魔'", target: foe, do: status, name: 火傷}, {when: value, target: foe, if: "foe_stat == '耐' and foe.status('火傷') > 0", do: add, amount: -5}]}
- name: 狂い咲き
  page: |
    狂い咲き B
    【常時】
    自身が比較で与えるダメージを1アップ＋自身が比較で受けるダメージを1アップ【デメリット】
  means:
    - {rank: B, effects: [{when: hit, do: add, amount: 1}, {when: hit_taken, do: add, amount: 1}]}
- name: 禊の水
  page: |
    禊の水 A
    【常時】
    毎ラウンド開始時、味方全体の「呪い」状態を解除＆自身のダメージ上限値を2アップ
  means:
    - {rank: A, effects: [{when: round_start, target: allies, do: clear, name: 呪い}, {when: cap, do: add, amount: 2}]}
# --- 19
- name: 灯台守
  page: |
    「灯台守」
    　ランクＣ

    　嵐の晩にも、彼女は灯を絶やさなかった。だからどれほど分の悪い戦いでも、最終勝率が
    十五パーセントを下回ることはない。帰る船がある限り、光はそこにある。
  means:
    - {rank: C, effects: [{when: rate_floor, do: at_least, amount: 15}]}
    - {rank: C, effects: [{when: final_rate, do: at_least, amount: 15}]}
- name: 置き手紙
  page: |
    「置き手紙」
    　ランクＤ

    　別れの言葉は、いつも先に書いておく。戦闘結果に敗れたラウンドの終わりに、相手のメイン
    へ二点のダメージを与える。読んだ時にはもう遅いのだ。
  means:
    - {rank: D, effects: [{when: round_end, if: lost, target: foe, do: damage, amount: 2}]}
- name: 雪の重さ
  page: |
    「雪の重さ」
    　ランクＢ

    　ひとひらでは、誰も気づかない。
    　第二ラウンド以降、敵の出す手はすべて数値が三だけ下がる。さらに第四ラウンドからは、敵の
    基礎勝率も十下がる。屋根が軋むのは、きまって明け方である。
  means:
    - {rank: B, effects: [{when: value, target: foe, if: "round >= 2", do: add, amount: -3}, {when: base_rate, target: foe, if: "round >= 4", do: add, amount: -10}]}
- name: 面影
  page: |
    「面影」
    　ランクＡ

    　彼女の顔は、見る者がかつて喪った誰かに似ている。敵の筋と魔は、それぞれ十下がる。
    　誰も喪ったことのない者には、何の効き目もない。
  open: whether the foe has ever lost someone is for the GM to judge, in a sentence that sounds like flavour
- name: 冬眠
  page: |
    「冬眠」
    　ランクＣ

    　耐で優位を取るたびに、自分のダメージが一点回復する。ただしこれは、軽傷か重傷を負ってい
    るあいだに限られる。獣は傷ついてはじめて、巣穴の温かさを知る。
  means:
    - {rank: C, effects: [{when: compared, if: "won and stat == '耐' and self.wounds >= 1", do: heal, amount: 1}]}
# --- 20
- name: おまじない
  page: |
    スキル名→おまじない（ランクＤ、魔術）
    おばあちゃんに教わったやつっていう設定です！
    使った手の数値に１ｄ１０を足せる、でお願いします。回数は１日３回で。
  means:
    - {rank: D, kind: 魔術, use: declared, limit: {day: 3}, effects: [{when: value, do: add, amount: 1d10}]}
- name: 陸上部のエース
  page: |
    スキル名→陸上部のエース（ランクＣ、体術）
    敏を出したときに＋５されます。あと足が速いので、離脱の判定も＋１０％にしたいです。
  means:
    - {rank: C, kind: 体術, effects: [{when: value, if: "stat == '敏'", do: add, amount: 5}, {when: retreat_rate, do: add, amount: 10}]}
- name: 負けず嫌い
  page: |
    スキル名→負けず嫌い（ランクＢ、異能）
    そのラウンドで劣位になった回数×３％を最終勝率にプラスする感じです。
    じゃんけんでも勝つまでやめないタイプの子なので…
  means:
    - {rank: B, kind: 異能, effects: [{when: final_rate, do: add, amount: "3 * losses"}]}
- name: 格上に燃える
  page: |
    スキル名→格上に燃える（ランクＣ、異能）
    相手のメインの筋のランクが自分より高かったら、こっちの耐の数値が＋１０になります（１０増えるって意味です）。
  means:
    - {rank: C, kind: 異能, effects: [{when: value, if: "stat == '耐' and foe.rank('筋') > self.rank('筋')", do: add, amount: 10}]}
- name: 霊感ゼロ
  page: |
    スキル名→霊感ゼロ（ランクＡ、異能）
    鈍すぎて術にかかりません。相手の魔術スキルはランク関係なく全部無効にします。
    ただしそのままだとずるいと思うので、自分の魔の数値は－１０でいいです！
  means:
    - {rank: A, kind: 異能, effects: [{when: always, do: ignore, match: {kind: 魔術}}, {when: value, if: "stat == '魔'", do: add, amount: -10}]}
    - {rank: A, kind: 異能, effects: [{when: always, do: ignore, match: {kind: 魔術, hostile: true}}, {when: value, if: "stat == '魔'", do: add, amount: -10}]}
