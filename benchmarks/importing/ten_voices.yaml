# Invented abilities by ten invented GMs. Model-labelled.
# --- GM 1: house wiki template, plain style, rules then flavour
- name: 岩穿ちの型
  page: |
    ○岩穿ちの型：Ｂ
    　種別：体術　タイプ：常時発動
    　【筋】で戦力の優位を得た時、敵陣のメインに与えるダメージを１点増加させる。
    　雨垂れが石に孔を開けるまでを見届けた男の、ただ一つの突き。
  means:
    - {rank: B, kind: 体術, effects: [{when: hit, if: "won and stat == '筋'", do: add, amount: 1}]}
- name: 朽ちぬ樫
  page: |
    ○朽ちぬ樫：Ａ
    　種別：異能　タイプ：常時発動
    　自身のダメージ上限値に「＋４」の補正を得る。
    　また、軽傷・重傷によるステータスのランク低下を受けない。
    　斧の痕の数だけ、その幹は太くなった。
  means:
    - {rank: A, kind: 異能, effects: [{when: cap, do: add, amount: 4}, {when: wound_penalty, do: set, amount: 0}]}
- name: 燐火の術
  page: |
    ○燐火の術：Ｃ
    　種別：魔術　タイプ：任意使用（３回／１日）
    　使用ステータスの選択時に使用する。この時選択した【魔】の数値に
    　「＋８％」の補正を与える。
  means:
    - {rank: C, kind: 魔術, use: declared, limit: {day: 3}, effects: [{when: value, if: "stat == '魔'", do: add, amount: 8}]}
- name: 破咒の膚
  page: |
    ○破咒の膚：Ｂ
    　種別：異能　タイプ：常時発動
    　敵陣が使用する、ランクＢ以下の「種別：魔術」のスキルの効果を無効化する。
    　このスキルは他のスキル・宝具の効果によって無効化されない。
  means:
    - {rank: B, kind: 異能, unstoppable: true, effects: [{when: always, do: ignore, match: {kind: 魔術, rank_up_to: B}}]}
- name: 朝駆け
  page: |
    ○朝駆け：Ｃ
    　種別：体術　タイプ：常時発動
    　第１ラウンドに限り、敵陣が選択した全てのステータスの数値に「－５％」の修正を与える。
    　敵が具足の緒を締める時には、既に陣幕の内にいる。
  means:
    - {rank: C, kind: 体術, effects: [{when: value, if: "round == 1", target: foe, do: add, amount: -5}]}
- name: 天を堰く大楯
  page: |
    ○天を堰く大楯（アイギアロス）：Ａ　対軍宝具
    　種別：宝具　タイプ：任意使用（１回／１日）
    　使用したラウンドの間、自身が戦力比較で受けるダメージを全て０にする。
    　ただし、そのラウンドの自陣の基礎勝率に「－１０％」の修正を受ける。
    　都を呑むはずだった大波を、三日三晩押し留めた楯。
  means:
    - {rank: A, kind: 宝具, use: declared, limit: {day: 1}, lasts: round, effects: [{when: hit_taken, do: set, amount: 0}, {when: base_rate, do: add, amount: -10}]}
- name: 葦原の主
  page: |
    ○葦原の主：Ｂ
    　種別：異能　タイプ：常時発動
    　フィールドが「湿地」または「河川」である場合、自陣の基礎勝率に「＋１５％」の補正を得る。
  means:
    - {rank: B, kind: 異能, effects: [{when: base_rate, if: "field('湿地') or field('河川')", do: add, amount: 15}]}
- name: 星読みの眼
  page: |
    ○星読みの眼：Ａ
    　種別：異能　タイプ：任意使用（１回／１日）
    　使用ステータスの選択前に使用する。敵陣の１手目のステータスを公開させ、
    　それを確認した上で自陣の３手を決定できる。
    　明日の空は、今夜の空に書いてある。
  open: Seeing a foe's hand before choosing cannot be said in the language.
- name: 下剋上
  page: |
    ○下剋上：Ｃ
    　種別：異能　タイプ：常時発動
    　敵陣のメインのレベルが自身より高い場合、その差と同じ値を自陣の基礎勝率に
    　加算する（最大２０％）。
  means:
    - {rank: C, kind: 異能, effects: [{when: base_rate, if: "foe.level > self.level", do: add, amount: "min(20, foe.level - self.level)"}]}
- name: 鱗剥ぎの鉾
  page: |
    ○鱗剥ぎの鉾（ウロコハギ）：Ｂ＋　対人宝具
    　種別：宝具（体術）　タイプ：常時発動
    　特徴「竜」を持つ敵に対しては、自身が選択したステータスの数値に「＋５％」の補正を得る。
    　さらに、その敵から戦力の優位を得る度に、追加で１点のダメージを与える。
    　元は漁師の銛であったという。
  means:
    - {rank: B+, kind: 宝具(体術), effects: [{when: value, if: "foe.has('竜')", do: add, amount: 5}, {when: hit, if: "won and foe.has('竜')", do: add, amount: 1}]}
    - {rank: B+, kind: 宝具(体術), effects: [{when: value, if: "foe.has('竜')", do: add, amount: 5}, {when: compared, if: "won and foe.has('竜')", target: foe, do: damage, amount: 1}]}
# --- GM 2: polite explainer, lenticular headings
- name: 薬草の心得
  page: |
    【薬草の心得】ランクC
    山育ちで身につけた手当ての知恵です。
    各ラウンドの終了時に、自分のダメージを1点回復します。
  means:
    - {rank: C, effects: [{when: round_end, do: heal, amount: 1}]}
- name: 受け流し
  page: |
    【受け流し】ランクB
    「耐」を出して劣位になったとき、その比較の結果を引分として扱います。
    力に逆らわないのがコツなのだそうです。
  means:
    - {rank: B, effects: [{when: outcome, if: "stat == '耐' and value == -1", do: set, amount: 0}]}
- name: 鼓舞の喇叭
  page: |
    【鼓舞の喇叭】ランクC（1日2回まで）
    安価で使用を宣言すると、そのラウンドの基礎勝率が10%上がります。
    ただし、サブにいるときにしか使えませんのでご注意ください。
  means:
    - {rank: C, use: declared, limit: {day: 2}, position: [sub], effects: [{when: base_rate, do: add, amount: 10}]}
- name: 逃げ水
  page: |
    【逃げ水】ランクB
    追えば追うほど遠ざかる、夏の道の幻です。離脱を妨害された際の判定で、成功率に+30%のボーナスがつきます。
  means:
    - {rank: B, effects: [{when: retreat_rate, do: add, amount: 30}]}
- name: 騎士の礼節
  page: |
    【騎士の礼節】ランクB
    自陣の基礎勝率に+10%されます。
    もっとも、彼が本気で剣を振るうのは、敬意を払うに値すると認めた相手だけです。それ以外の方には効果がないと思ってください。
  open: Whether the foe deserves his respect is for the GM to judge.
- name: 七転び
  page: |
    【七転び】ランクA
    戦闘結果の判定に失敗したとき、1回だけ判定をやり直すことができます。
    この効果は自動で発動しますが、1戦闘につき1回までです。
  means:
    - {rank: A, limit: {battle: 1}, effects: [{when: rerolls, do: add, amount: 1}]}
- name: 手負いの意地
  page: |
    【手負いの意地】ランクC
    自分が軽傷のあいだは基礎勝率が+5%、重傷のあいだは代わりに+15%されます。
  means:
    - {rank: C, effects: [{when: base_rate, if: "self.wounds == 1", do: add, amount: 5}, {when: base_rate, if: "self.wounds == 2", do: add, amount: 15}]}
- name: 白銀の糸車
  page: |
    【白銀の糸車】ランクB／宝具（1日1回）
    紡いだ糸で相手の切り札をぐるぐる巻きにしてしまう宝具です。
    使用すると、相手メインが持つBランク以下の宝具を、この戦闘が終わるまで
    封印します。
  means:
    - {rank: B, kind: 宝具, use: declared, limit: {day: 1}, effects: [{when: declared, target: foe, do: seal, match: {kind: 宝具, rank_up_to: B}, lasts: battle}]}
- name: 重装歩兵
  page: |
    【重装歩兵】ランクC
    「耐」で勝負するとき、数値に+7されます。
    そのかわり鎧が重たいので、「敏」で勝負するときは-4されてしまいます。
  means:
    - {rank: C, effects: [{when: value, if: "stat == '耐'", do: add, amount: 7}, {when: value, if: "stat == '敏'", do: add, amount: -4}]}
- name: 福の神の寵児
  page: |
    【福の神の寵児】ランクA
    どれだけ不利な状況でも、自陣の最終勝率は最低20%が保証されます。
    くじを引いて外れたことが一度もないとか。うらやましいですね。
  means:
    - {rank: A, effects: [{when: rate_floor, do: at_least, amount: 20}]}
# --- GM 3: terse memo with symbols
- name: 瞬脚
  page: |
    ・瞬脚 B
    敏+6。敏で優位ならさらに勝率補正+5（優位1回ごと）
  means:
    - {rank: B, effects: [{when: value, if: "stat == '敏'", do: add, amount: 6}, {when: compared, if: "won and stat == '敏'", target: self, do: status, name: 瞬脚, amount: 1, lasts: round}, {when: bonus_rate, do: add, amount: "5 * self.status('瞬脚')"}]}
- name: 頑丈
  page: |
    ・頑丈 D
    ダメージ上限+2
  means:
    - {rank: D, effects: [{when: cap, do: add, amount: 2}]}
- name: 捨て身
  page: |
    ・捨て身 C
    任意/回数無制限。使ったラウンド中、比較での与ダメ+1、被ダメ+1
  means:
    - {rank: C, use: declared, lasts: round, effects: [{when: hit, do: add, amount: 1}, {when: hit_taken, do: add, amount: 1}]}
- name: 威圧
  page: |
    ・威圧 C
    相手メインのLvが自分未満→敵の基礎勝率-10
  means:
    - {rank: C, effects: [{when: base_rate, if: "foe.level < self.level", target: foe, do: add, amount: -10}]}
- name: 先制射撃
  page: |
    ・先制射撃 B
    戦闘開始時、敵メインに1d3ダメージ。挨拶代わり。
  means:
    - {rank: B, effects: [{when: battle_start, target: foe, do: damage, amount: 1d3}]}
- name: 剛体
  page: |
    ・剛体 A
    自分の筋は相性で半減されない
  means:
    - {rank: A, effects: [{when: halved, if: "stat == '筋'", do: set, amount: 0}]}
- name: 三段目
  page: |
    ・三段目 C
    各セット3手目の数値+10。ただし1手目は-5
  means:
    - {rank: C, effects: [{when: value, if: "hand == 3", do: add, amount: 10}, {when: value, if: "hand == 1", do: add, amount: -5}]}
- name: 魔力噴射
  page: |
    ・魔力噴射 B
    任意。魔力3消費、その手の数値+12
  open: The cost is in 魔力, which neither the game nor the page declares.
- name: 雷切丸
  page: |
    ・雷切丸 A（宝具）
    1日1回。宣言した手は数値に関係なく優位。重傷時は使用不可
  means:
    - {rank: A, kind: 宝具, use: declared, limit: {day: 1}, requires: "self.wounds < 2", effects: [{when: outcome, do: set, amount: 1}]}
- name: 毒無効
  page: |
    ・毒無効 C
    状態異常「毒」「麻痺」を受けない。幼少期からの食生活のせい
  means:
    - {rank: C, effects: [{when: status_taken, if: "name == '毒' or name == '麻痺'", do: set, amount: 0}]}
# --- GM 4: florid, flavour inside the rule sentence, hand-wrapped
- name: 黄昏に哭く弔鐘
  page: |
    『黄昏に哭く弔鐘』　ランク：Ａ　種別：宝具
    ――誰がために鳴るかは、問うまでもない。
    三度目の鐘を聞いた者の魂は軋み始める。第３ラウンド以降、ラウンドが
    終了する度に敵のメインは２点のダメージを負う。
  means:
    - {rank: A, kind: 宝具, effects: [{when: round_end, if: "round >= 3", target: foe, do: damage, amount: 2}]}
- name: 血啜りの茨
  page: |
    『血啜りの茨』　ランク：Ｂ
    その棘は渇きを知らぬ時がない。【魔】にて優位を奪う度、茨は啜った血を主へと
    運び、自身のダメージを１点癒やす。
  means:
    - {rank: B, effects: [{when: compared, if: "won and stat == '魔'", target: self, do: heal, amount: 1}]}
- name: 亡国の旗
  page: |
    『亡国の旗』　ランク：Ｂ
    守るべき国は既に無く、それでも旗は降ろされなかった。
    自陣に己の他に誰も居らぬ時、孤影は却って冴え渡り、基礎勝率に＋２０％の
    加護を得る。
  means:
    - {rank: B, effects: [{when: base_rate, if: "self.members == 1", do: add, amount: 20}]}
- name: 冥府の門番
  page: |
    『冥府の門番』　ランク：Ａ
    入るは易く、出づるは難し。
    この者と対峙した敵陣は、離脱判定の成功率を３０％減ぜられる。
    さらに、敵陣が令呪によって離脱する際に要する画数は１画増える。
  means:
    - {rank: A, effects: [{when: retreat_rate, target: foe, do: add, amount: -30}, {when: escape_cost, target: foe, do: add, amount: 1}]}
- name: 月下の狂宴
  page: |
    『月下の狂宴』　ランク：Ｂ
    【筋】と【敏】の数値に＋１０％。
    されど獣が目を醒ますのは、雲ひとつ無き空に月が満ちた夜のみ。
  open: The last sentence limits it to a clear full-moon night, which only the GM can judge.
- name: 灰より出づる緋鳥
  page: |
    『灰より出づる緋鳥』　ランク：ＥＸ　種別：宝具
    終わりとは、彼女にとって羽繕いに過ぎない。
    自身が行動不能に陥る時、一日に一度だけ炎が独りでに傷を舐め、ダメージを
    ５点回復する。
    その場合、灰の中には決まって一枚の羽根が残るという。
  means:
    - {rank: EX, kind: 宝具, limit: {day: 1}, effects: [{when: falling, target: self, do: heal, amount: 5}]}
- name: 神を嗤う者
  page: |
    『神を嗤う者』　ランク：Ａ
    祈りの届かなかった日、少年は天に唾した。
    敵の持つスキル「神性」の効果を悉く無効とする。また、敵メインが特徴「神霊」を
    有するならば、自陣の基礎勝率は１０％上昇する。
  means:
    - {rank: A, effects: [{when: always, do: ignore, match: {name: 神性}}, {when: base_rate, if: "foe.has('神霊')", do: add, amount: 10}]}
- name: 因果の棘
  page: |
    『因果の棘』　ランク：Ｃ
    刃を向ける者よ、心せよ。戦力比較で劣位となる度、流れた血は呪いへと転じ、
    相手にも１点のダメージを返す。
  means:
    - {rank: C, effects: [{when: compared, if: lost, target: foe, do: damage, amount: 1}]}
- name: 終焉を告げる黒陽
  page: |
    『終焉を告げる黒陽』　ランク：Ａ＋　種別：宝具
    真名解放は一日に一度。
    解放したラウンド、天に昇る黒き陽は自陣の最終勝率を＋３０％する。
    ただし代償として、そのラウンドの終了時に自身は３点のダメージを受ける。
    太陽を抱いて、焼かれぬ者など居ない。
  means:
    - {rank: A+, kind: 宝具, use: declared, limit: {day: 1}, effects: [{when: final_rate, do: add, amount: 30}, {when: round_end, target: self, do: damage, amount: 3}]}
- name: 凍てつく眼差し
  page: |
    『凍てつく眼差し』　ランク：Ｃ
    見据えられた者の脚は冬の湖の如く凍り、敵が【敏】を選んだ場合、その数値は
    ８％削がれる。
  means:
    - {rank: C, effects: [{when: value, if: "stat == '敏'", target: foe, do: add, amount: -8}]}
# --- GM 5: chatty, posts on the thread
- name: 喧嘩殺法
  page: |
    喧嘩殺法（C）
    引き分けのとき、こっちだけダメージ食らわない。相手には普通に入るよ
    要するに相打ちに見せかけて砂かけてるだけ
  means:
    - {rank: C, effects: [{when: hit_taken, if: drew, do: set, amount: 0}]}
- name: スロースターター
  page: |
    スロースターター（B）
    朝が弱い。1ラウンド目は基礎勝率-10%なんだけど、2ラウンド目からはずっと+15%になる
  means:
    - {rank: B, effects: [{when: base_rate, if: "round == 1", do: add, amount: -10}, {when: base_rate, if: "round >= 2", do: add, amount: 15}]}
- name: 一か八か
  page: |
    一か八か（D）
    使うって書いてくれたらその手の数値に2d10足します。1日3回までね
  means:
    - {rank: D, use: declared, limit: {day: 3}, effects: [{when: value, do: add, amount: 2d10}]}
- name: ケツまくり
  page: |
    ケツまくり（A）
    令呪で逃げるとき、普通は2画いるところが1画で済む。プライド？なにそれ
  means:
    - {rank: A, effects: [{when: escape_cost, do: set, amount: 1}]}
    - {rank: A, effects: [{when: escape_cost, do: add, amount: -1}]}
- name: ノリと勢い
  page: |
    ノリと勢い（C）
    そのラウンドで優位を4回以上取れてたら最終勝率に+15%
    逆に1回も取れてなかったらヘコんで-10%な
  means:
    - {rank: C, effects: [{when: final_rate, if: "wins >= 4", do: add, amount: 15}, {when: final_rate, if: "wins == 0", do: add, amount: -10}]}
- name: 口八丁
  page: |
    口八丁（B）
    相手を煽って基礎勝率を5～20%下げる。どんだけ下がるかは安価に書いてくれた煽り文句の出来で>>1が決めます
  open: The amount depends on the GM's judgement of the taunt.
- name: 特製おにぎり
  page: |
    特製おにぎり
    消耗品、全部で3個。使うとその場で自分のダメージが2点回復する
    日付変わっても補充はされないんで大事に食ってくれ。具は鮭
  means:
    - {use: declared, limit: {ever: 3}, effects: [{when: declared, target: self, do: heal, amount: 2}]}
- name: 路地裏育ち
  page: |
    路地裏育ち（C）
    フィールドが市街地なら敏の数値+5。あと市街地だと離脱判定も+20%されます
  means:
    - {rank: C, effects: [{when: value, if: "field('市街地') and stat == '敏'", do: add, amount: 5}, {when: retreat_rate, if: "field('市街地')", do: add, amount: 20}]}
- name: 真似っこ
  page: |
    真似っこ（B）
    戦闘開始時に、敵メインの宝具のうち一番ランク高いやつを1個コピーして、その戦闘中は自分のものとして使える
    ただしコピーできるのはBランク以下の中からだけ。さすがにね
  means:
    - {rank: B, effects: [{when: battle_start, target: foe, do: copy, match: {kind: 宝具, rank_up_to: B}, amount: 1, lasts: battle}]}
- name: あいこでしょ
  page: |
    あいこでしょ（D）
    相手と同じステ出したときはこっちの数値に+6。地味とか言うな
  means:
    - {rank: D, effects: [{when: value, if: "stat == foe_stat", do: add, amount: 6}]}
# --- GM 6: labelled fields, card-game wording
- name: 六連装魔銃
  page: |
    ■六連装魔銃
    ランク：C
    分類：宝具
    発動：任意
    コスト：「弾丸」1個（初期値6、最大6、日付変更時に全回復）
    効果：この宝具を宣言した手で優位となった場合、与えるダメージを+2する。
  counters: {弾丸: {start: 6, max: 6, refill: day}}
  means:
    - {rank: C, kind: 宝具, use: declared, cost: {弾丸: 1}, effects: [{when: hit, if: won, do: add, amount: 2}]}
- name: 蛇毒の短刀
  page: |
    ■蛇毒の短刀
    ランク：B
    発動：常時
    効果：①【敏】で優位となった時、敵メインに「毒」を1つ付与する。
    　　　②ラウンド終了時、敵メインは自身に付与された「毒」の数と同じ点数のダメージを受ける。
  means:
    - {rank: B, effects: [{when: compared, if: "won and stat == '敏'", target: foe, do: status, name: 毒, amount: 1}, {when: round_end, if: "foe.status('毒') > 0", target: foe, do: damage, amount: "foe.status('毒')"}]}
- name: 元素転換
  page: |
    ■元素転換
    ランク：B
    分類：魔術
    発動：任意（1日2回）
    効果：使用時に筋・耐・敏・魔から1つを指定する。そのラウンド中、指定したステータスの数値を+6する。
  means:
    - {rank: B, kind: 魔術, use: declared, limit: {day: 2}, choices: [筋, 耐, 敏, 魔], lasts: round, effects: [{when: value, if: "stat == choice", do: add, amount: 6}]}
- name: 積層装甲
  page: |
    ■積層装甲
    ランク：B
    発動：常時
    効果：ラウンドのダメージ確定時（半減の適用後）、自身が受けるダメージの合計を2点軽減する（下限0）。
    解説：十二枚の鋼板を膠で重ねた胴鎧。脱ぐ時には三人がかりとなる。
  means:
    - {rank: B, effects: [{when: round_damage, do: add, amount: "-min(2, value)"}]}
- name: 攻城弩
  page: |
    ■攻城弩
    ランク：B
    分類：宝具
    発動：任意
    効果：使用したラウンドの基礎勝率を+20する。
    制限：使用した次のラウンドは再装填のため使用できない。
  means:
    - {rank: B, kind: 宝具, use: declared, cooldown: 1, effects: [{when: base_rate, do: add, amount: 20}]}
- name: 二重詠唱
  page: |
    ■二重詠唱
    ランク：A
    発動：常時
    効果：自身は同一タイミングに任意使用の宝具を2つまで使用できる。
  means:
    - {rank: A, effects: [{when: noble_limit, do: set, amount: 2}]}
    - {rank: A, effects: [{when: noble_limit, do: at_least, amount: 2}]}
- name: 泥人形召喚
  page: |
    ■泥人形召喚
    ランク：C
    分類：魔術
    発動：任意（1日1回）
    効果：自陣のサブが空いている場合、「泥人形」（レベル20、全ステータスD）1体をサブとして戦闘に参加させる。
  open: The language cannot add a combatant.
- name: 不動の精神
  page: |
    ■不動の精神
    ランク：B
    発動：常時
    効果：敵のスキル・宝具による、自陣の基礎勝率を低下させる効果を無効にする。
    解説：滝の下で十年を過ごした。ただし本人は昼寝をしていただけだと語る。
  means:
    - {rank: B, effects: [{when: always, do: ignore, match: {when: base_rate, hostile: true}}]}
- name: 闘気循環
  page: |
    ■闘気循環
    ランク：B
    発動：常時
    効果：①戦力比較で劣位となるたび、「闘気」を1得る（戦闘開始時0、上限5）。
    　　　②自身の【筋】の数値を「闘気」×2だけ上昇させる。
  counters: {闘気: {start: 0, max: 5, refill: battle}}
  means:
    - {rank: B, effects: [{when: compared, if: lost, target: self, do: count, name: 闘気, amount: 1}, {when: value, if: "stat == '筋'", do: add, amount: "self.counter('闘気') * 2"}]}
- name: 王命の代行
  page: |
    ■王命の代行
    ランク：A
    分類：宝具
    発動：任意
    コスト：令呪1画
    効果：使用したラウンドの間、自身の出す全ての手の数値を+10する。また、使用時に敵メインへ2点のダメージを与える。
  means:
    - {rank: A, kind: 宝具, use: declared, cost: {令呪: 1}, effects: [{when: value, do: add, amount: 10, lasts: round}, {when: declared, target: foe, do: damage, amount: 2}]}
# --- GM 7: old-fashioned, kanji numerals
- name: 後の先
  page: |
    ◆後の先　Ａ
    敵が筋を出したる手に限り、己の数値に七を加う。
    先に抜いた方が負けるとは、師の口癖であった。
  means:
    - {rank: A, effects: [{when: value, if: "foe_stat == '筋'", do: add, amount: 7}]}
- name: 殿軍
  page: |
    ◆殿軍　Ｂ
    退き口を任されること七度、七度とも生きて戻った。
    自陣の離脱は敵の妨害を受けぬものとする。
  means:
    - {rank: B, effects: [{when: hindered, do: set, amount: 0}]}
- name: 背水の陣
  page: |
    ◆背水の陣　Ｂ
    自陣の基礎勝率に十五％を加える。但し、自陣は離脱すること能わず。
  means:
    - {rank: B, effects: [{when: base_rate, do: add, amount: 15}, {when: can_retreat, do: set, amount: 0}]}
- name: 立往生
  page: |
    ◆立往生　Ａ
    矢を幾筋受けようとも膝は折らぬ。
    負傷によるランクの低下は、軽傷・重傷の別なくこれを無視する。
  means:
    - {rank: A, effects: [{when: wound_penalty, do: set, amount: 0}]}
- name: 兜割
  page: |
    ◆兜割　Ｂ
    一日に二度まで使用可。用いた手が筋であれば、その数値に十を加える。
    また、筋で用いたその手にて優位を得た折は、与えるダメージを二点増す。
  means:
    - {rank: B, use: declared, limit: {day: 2}, effects: [{when: value, if: "stat == '筋'", do: add, amount: 10}, {when: hit, if: "won and stat == '筋'", do: add, amount: 2}]}
- name: 仇討
  page: |
    ◆仇討　Ｃ
    一族に仇なした者、及びその縁に連なると見做される者と戦う折、基礎勝率に二十％を加える。
    恨みは三代を経ても錆びぬ。
  open: Who counts as the clan's enemy or their kin is for the GM to judge.
- name: 鬼哭丸
  page: |
    ◆鬼哭丸　Ｂ　宝具
    夜毎に鞘の内で泣くという太刀。
    「鬼」もしくは「魔性」の特徴を持つ敵に対し、優位の際に与えるダメージを倍とする。
  means:
    - {rank: B, kind: 宝具, effects: [{when: hit, if: "won and (foe.has('鬼') or foe.has('魔性'))", do: multiply, amount: 2}]}
- name: 軍配
  page: |
    ◆軍配　Ｃ
    自らがサブ又はその他に控える間、味方メインの耐の数値に五を加える。
    将は床几を立たぬものである。
  means:
    - {rank: C, position: [sub, other], effects: [{when: value, if: "stat == '耐'", target: ally, do: add, amount: 5}]}
- name: 紙一重
  page: |
    ◆紙一重　Ｂ
    戦力比較に敗れた際、数値の差が三以下であれば、これを引分に改める。
  means:
    - {rank: B, effects: [{when: outcome, if: "value == -1 and abs(difference) <= 3", do: set, amount: 0}]}
- name: 勝鬨
  page: |
    ◆勝鬨　Ｄ
    戦闘結果に勝利したラウンドの終わりに、己のダメージを二点回復する。
    声の大きさだけは日の本一と謳われた。
  means:
    - {rank: D, effects: [{when: round_end, if: won, target: self, do: heal, amount: 2}]}
# --- GM 8: atwiki markup, encyclopaedia flavour first, full stat names
- name: 対魔力
  page: |
    ***対魔力：C
    巡礼の途上で授かった護符に由来する守り。大掛かりな儀式の前では気休めにしかならない。
    -敵の「魔術」のうちCランク以下のものについて、自陣を対象とする効果を受けない。
  means:
    - {rank: C, effects: [{when: always, do: ignore, match: {kind: 魔術, rank_up_to: C, hostile: true}}]}
- name: 狂化
  page: |
    ***狂化：B
    言葉と引き換えに得た膂力。
    -筋力と耐久のランクを1つ上昇させる。
    -ただし、魔力のランクは1つ低下する。
  means:
    - {rank: B, effects: [{when: rank, if: "stat in ['筋', '耐']", do: add, amount: 1}, {when: rank, if: "stat == '魔'", do: add, amount: -1}]}
- name: 嵐の舵取り
  page: |
    ***嵐の舵取り：A
    生涯に四十の航海をこなし、一隻も沈めなかった。
    -フィールド「海上」では、全ての手の数値に&bold(){+5%}の補正がかかる。
    -それ以外のフィールドでは基礎勝率に&bold(){-5%}。
  means:
    - {rank: A, effects: [{when: value, if: "field('海上')", do: add, amount: 5}, {when: base_rate, if: "not field('海上')", do: add, amount: -5}]}
- name: 戦闘続行
  page: |
    ***戦闘続行：B
    -行動不能となるダメージの値を、本来より3点高いものとして扱う（軽傷・重傷の基準は変わらない）。
  means:
    - {rank: B, effects: [{when: down_at, do: add, amount: 3}]}
- name: 心眼（真）
  page: |
    ***心眼（真）：B
    一度見た太刀筋は忘れない。傭兵時代に培われた観察力。
    -各ラウンドの2セット目では、自分の出したステータスの数値に4%のプラス修正を得る。
  means:
    - {rank: B, effects: [{when: value, if: "set == 2", do: add, amount: 4}]}
- name: 降り注ぐ千の鏃
  page: |
    ***降り注ぐ千の鏃（サギッタ・プルウィア）
    ランク：B　種別：対軍宝具　使用回数：1日1回
    峡谷に誘い込んだ軍勢を一斉射で壊滅させた逸話の再現。
    -使用時、敵陣の全員に2点ずつダメージを与える。
    -さらにそのラウンド、敵陣の基礎勝率を10%低下させる。
  means:
    - {rank: B, kind: 宝具, use: declared, limit: {day: 1}, effects: [{when: declared, target: foes, do: damage, amount: 2}, {when: base_rate, target: foe, do: add, amount: -10}]}
- name: 不治の黒槍
  page: |
    ***不治の黒槍（ニゲル・ハスタ）
    ランク：B　種別：対人宝具　常時発動
    穂先に塗られた呪いは、持ち主にも解き方が分からない。
    -この戦闘中、敵メインがスキルや宝具で受ける回復の量は0になる。
  means:
    - {rank: B, kind: 宝具, effects: [{when: healing, target: foe, do: set, amount: 0}]}
- name: 軍略
  page: |
    ***軍略：C
    多勢を動かす際の勘所を心得ている。
    -自陣の参加人数1人につき（自分を含む）、基礎勝率+3%。
  means:
    - {rank: C, effects: [{when: base_rate, do: add, amount: "3 * self.members"}]}
- name: 啓示
  page: |
    ***啓示：B
    ふとした拍子に、正しい道が光って見える。
    -劣勢の時、勝率が少し上がる。
  open: Neither 劣勢 nor the amount nor which rate is stated.
- name: 魔力防御
  page: |
    ***魔力防御：B
    -敵が魔力で優位を取った場合、その比較で自分が受けるダメージを1点減らす。
    -また、自分の耐久は相性による半減の対象にならない。
  means:
    - {rank: B, effects: [{when: hit_taken, if: "lost and foe_stat == '魔'", do: add, amount: -1}, {when: halved, if: "stat == '耐'", do: set, amount: 0}]}
# --- GM 9: box-drawn sheets posted with AA, notes with ※
- name: 鋼の義手
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━
    ┃鋼の義手　［Ｃ］　常時
    ┣━━━━━━━━━━━━━━━━━━━━
    ┃【筋】使用時、数値に＋５のボーナス。
    ┃ダメージ上限値にも＋１。
    ┗━━━━━━━━━━━━━━━━━━━━
  means:
    - {rank: C, effects: [{when: value, if: "stat == '筋'", do: add, amount: 5}, {when: cap, do: add, amount: 1}]}
- name: 閃光弾
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━
    ┃閃光弾　［Ｄ］　任意・戦闘中１回
    ┣━━━━━━━━━━━━━━━━━━━━
    ┃使用した手で、相手の出したステータスの
    ┃数値を半分にする（端数切り上げ）。
    ┗━━━━━━━━━━━━━━━━━━━━
  means:
    - {rank: D, use: declared, limit: {battle: 1}, effects: [{when: value, target: foe, do: multiply, amount: "1/2"}]}
- name: 照準補助
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━
    ┃照準補助　［Ｂ］　常時
    ┣━━━━━━━━━━━━━━━━━━━━
    ┃左目に埋め込まれた演算装置。
    ┃１０以上の差をつけて優位を取ると、与える
    ┃ダメージが１点アップ。
    ┗━━━━━━━━━━━━━━━━━━━━
  means:
    - {rank: B, effects: [{when: hit, if: "won and difference >= 10", do: add, amount: 1}]}
- name: 護衛任務
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━
    ┃護衛任務　［Ｃ］　常時
    ┣━━━━━━━━━━━━━━━━━━━━
    ┃味方メインが戦力比較でダメージを受けるたび、
    ┃そのうち１点を自分が肩代わりする。
    ┃※サブ配置時のみ有効
    ┗━━━━━━━━━━━━━━━━━━━━
  means:
    - {rank: C, position: [sub], effects: [{when: cover, do: add, amount: 1}]}
- name: 限界駆動
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━
    ┃限界駆動　［Ａ］　任意・１日１回
    ┣━━━━━━━━━━━━━━━━━━━━
    ┃使用したラウンドを含めて２ラウンドの間、
    ┃【筋】【敏】の数値＋８。
    ┃整備班には二度とやるなと言われている。
    ┗━━━━━━━━━━━━━━━━━━━━
  means:
    - {rank: A, use: declared, limit: {day: 1}, lasts: 2, effects: [{when: value, if: "stat in ['筋', '敏']", do: add, amount: 8}]}
- name: 術式妨害波
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━
    ┃術式妨害波　［Ｂ］　常時
    ┣━━━━━━━━━━━━━━━━━━━━
    ┃１ラウンド目の間、敵陣の種別「異能」の
    ┃スキルをすべて無効化。
    ┃※宝具は対象外
    ┗━━━━━━━━━━━━━━━━━━━━
  means:
    - {rank: B, effects: [{when: always, if: "round == 1", do: ignore, match: {kind: 異能, except: {kind: 宝具}}}]}
    - {rank: B, effects: [{when: always, if: "round <= 1", do: ignore, match: {kind: 異能, except: {kind: 宝具}}}]}
- name: 損傷解析
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━
    ┃損傷解析　［Ｃ］　常時
    ┣━━━━━━━━━━━━━━━━━━━━
    ┃敵メインが軽傷以上なら基礎勝率＋１０％。
    ┗━━━━━━━━━━━━━━━━━━━━
  means:
    - {rank: C, effects: [{when: base_rate, if: "foe.wounds >= 1", do: add, amount: 10}]}
- name: 反応装甲
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━
    ┃反応装甲　［Ｂ］　常時
    ┣━━━━━━━━━━━━━━━━━━━━
    ┃１回の戦力比較で受けるダメージは、最大でも
    ┃２点までに抑えられる。
    ┗━━━━━━━━━━━━━━━━━━━━
  means:
    - {rank: B, effects: [{when: hit_taken, do: at_most, amount: 2}]}
- name: 衛星砲・天墜
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━
    ┃衛星砲・天墜　［Ａ］　宝具／任意・１日１回
    ┣━━━━━━━━━━━━━━━━━━━━
    ┃使用ラウンドの基礎勝率＋２５％。さらにその
    ┃ラウンドの戦闘結果に勝利すれば、ラウンド
    ┃終了時に敵メインへ１Ｄ６点のダメージ。
    ┃※フィールド「屋内」では使用できない
    ┗━━━━━━━━━━━━━━━━━━━━
  means:
    - {rank: A, kind: 宝具, use: declared, limit: {day: 1}, requires: "not field('屋内')", effects: [{when: base_rate, do: add, amount: 25}, {when: round_end, if: won, target: foe, do: damage, amount: 1d6}]}
- name: 自己診断
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━
    ┃自己診断　［Ｄ］　常時
    ┣━━━━━━━━━━━━━━━━━━━━
    ┃ラウンド開始時、自分にかかっている状態異常を
    ┃すべて解除。
    ┃「再起動すれば大体直る」とは開発者の弁。
    ┗━━━━━━━━━━━━━━━━━━━━
  means:
    - {rank: D, effects: [{when: round_start, target: self, do: clear}]}
# --- GM 10: storybook voice, a line of dialogue, run-on paragraphs
- name: ガラスの靴
  page: |
    ☆ガラスの靴《Ｂ》
    「十二時までは、わたしがいちばん」
    ２ラウンド目が終わるまで、敏の値が１０高くなる。３ラウンド目からは魔法がとけて、反対に敏の値が５低くなる。
  means:
    - {rank: B, effects: [{when: value, if: "stat == '敏' and round <= 2", do: add, amount: 10}, {when: value, if: "stat == '敏' and round >= 3", do: add, amount: -5}]}
- name: お菓子の家
  page: |
    ☆お菓子の家《Ｃ》　宝具・１日１回
    使うと、味方全員のダメージがそれぞれ２点ずつ回復する（自分もふくむ）。屋根はビスケット、窓はお砂糖。
  means:
    - {rank: C, kind: 宝具, use: declared, limit: {day: 1}, effects: [{when: declared, target: allies, do: heal, amount: 2}]}
- name: いばらの寝床
  page: |
    ☆いばらの寝床《Ｂ》
    耐を選んで優位か引分になったとき、相手に追加で１点のダメージ。
  means:
    - {rank: B, effects: [{when: hit, if: "stat == '耐'", do: add, amount: 1}]}
    - {rank: B, effects: [{when: compared, if: "stat == '耐' and (won or drew)", target: foe, do: damage, amount: 1}]}
- name: チェシャの笑い
  page: |
    ☆チェシャの笑い《Ｃ》
    「そこにいると思った？」
    戦力比較でダメージを受けるたびに、３０％の確率でそのダメージをなかったことにする。
  means:
    - {rank: C, effects: [{when: hit_taken, if: "chance(30)", do: set, amount: 0}]}
- name: 最後のマッチ
  page: |
    ☆最後のマッチ《Ａ》
    ダメージ上限値まであと３点以下になっているあいだ、最終勝率に２０％がプラスされる。また、そのあいだは魔の値も５高くなる。
  means:
    - {rank: A, effects: [{when: final_rate, if: "self.cap - self.damage <= 3", do: add, amount: 20}, {when: value, if: "stat == '魔' and self.cap - self.damage <= 3", do: add, amount: 5}]}
- name: 正直者の斧
  page: |
    ☆正直者の斧《Ｂ》
    筋で優位をとったときのダメージが２点ふえる。
    でも、その日ひとつでも嘘をついた子には、女神さまは斧を貸してくれない。
  open: Whether the owner has lied that day is for the GM to judge.
- name: 女王さまの裁判
  page: |
    ☆女王さまの裁判《Ａ》　宝具
    「判決が先、証拠はあと！」
    いつでもはたらいている宝具。相手の最終勝率は、どんなに高くても８０％どまりになる。
  means:
    - {rank: A, kind: 宝具, effects: [{when: final_rate, target: foe, do: at_most, amount: 80}]}
- name: 豆の木
  page: |
    ☆豆の木《Ｃ》
    ラウンド数×４％だけ、こちらの基礎勝率が上がっていく。ただし、のびるのは２０％まで。
  means:
    - {rank: C, effects: [{when: base_rate, do: add, amount: "min(20, round * 4)"}]}
- name: はだかの王さま
  page: |
    ☆はだかの王さま《Ｂ》
    「だって、なんにも着てないよ」
    相手の「カリスマ」と「皇帝特権」は、ランクにかかわらず効果をうしなう。
  means:
    - {rank: B, effects: [{when: always, do: ignore, match: {name: [カリスマ, 皇帝特権]}}]}
- name: 北風と太陽
  page: |
    ☆北風と太陽《Ｃ》　１日２回
    使うときに「北風」か「太陽」のどちらかをえらぶ。北風なら、そのラウンドの相手の基礎勝率を１０％下げる。太陽なら、すぐに自分のダメージを２点なおす。
  means:
    - {rank: C, use: declared, limit: {day: 2}, choices: [北風, 太陽], effects: [{when: base_rate, if: "choice == '北風'", target: foe, do: add, amount: -10}, {when: declared, if: "choice == '太陽'", target: self, do: heal, amount: 2}]}
