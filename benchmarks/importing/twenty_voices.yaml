# Invented abilities of the ranked system, by 20 invented authors. Model-written and model-labelled.

# Author 1: a tidy wiki; full-width figures, a line for kind and type, flavour last
- name: 城砦の骨格
  page: |
    【城砦の骨格】　ランク：Ｂ
    種別：体術　／　タイプ：常時発動
    自身の「ダメージ上限値」を「＋４」する。
    また、「耐」を選択した戦力比較では、自陣の数値に「＋５％」の補正を得る。
    石積みの人足として過ごした二十年が、そのまま骨と肉になっている。
  means:
    - {rank: B, kind: 体術, effects: [{when: cap, do: add, amount: 4}, {when: value, if: "stat == '耐'", do: add, amount: 5}]}
- name: 影縫いの針
  page: |
    【影縫いの針】　ランク：Ｃ
    種別：魔術　／　タイプ：任意使用（１日２回）
    使用したラウンドの間、敵陣の「基礎勝率」に「－１０％」の補正を与える。
    影を地に縫い留められた者は、自分の足が重い理由に最後まで気付かない。
  means:
    - {rank: C, kind: 魔術, use: declared, limit: {day: 2}, effects: [{when: base_rate, target: foe, do: add, amount: -10}]}
- name: 破戒の数珠
  page: |
    【破戒の数珠】　ランク：Ｂ
    種別：異能　／　タイプ：常時発動
    敵陣が持つ「種別：魔術」のうち、ランク「Ｂ」以下のものの効果を無効化する。
  means:
    - {rank: B, kind: 異能, effects: [{when: always, do: ignore, match: {kind: 魔術, rank_up_to: B}}]}
- name: 湖畔の主
  page: |
    【湖畔の主】　ランク：Ａ
    種別：異能　／　タイプ：常時発動
    フィールドが「水辺」である場合、自陣の「基礎勝率」に「＋１５％」の補正を得る。
    さらにその場合、各ラウンドの終了時に自身のダメージを「１」回復する。
  means:
    - {rank: A, kind: 異能, effects: [{when: base_rate, if: "field('水辺')", do: add, amount: 15}, {when: round_end, if: "field('水辺')", do: heal, amount: 1}]}
- name: 千尋穿つ銛
  page: |
    【千尋穿つ銛（ディープ・ハープーン）】　ランク：Ａ
    種別：宝具　／　タイプ：任意使用（１日１回）
    使用したラウンドの「基礎勝率」に「＋２５％」の補正を得る。
    敵陣のメインが「魔獣」の特性を持つ場合、この補正は「＋４０％」となる。
    七つの海で仕留め損ねた獲物は、ただの一頭だけであったという。
  means:
    - {rank: A, kind: 宝具, use: declared, limit: {day: 1}, effects: [{when: base_rate, do: add, amount: "40 if foe.has('魔獣') else 25"}]}

# Author 2: a GM who posts straight to the thread, in Kansai speech
- name: どつき倒し
  page: |
    どつき倒し　C
    筋で勝ったら相手に入るダメージが1点増えるで。小細工なしや
  means:
    - {rank: C, effects: [{when: hit, if: "won and stat == '筋'", do: add, amount: 1}]}
- name: 尻に帆かけて
  page: |
    尻に帆かけて　B
    借金取りから十年逃げ切った足はダテやない。
    離脱の判定に+30%つくで
  means:
    - {rank: B, effects: [{when: retreat_rate, do: add, amount: 30}]}
- name: 泣きのもう一丁
  page: |
    泣きのもう一丁　A
    戦闘結果の判定で負けても1回だけ振り直せる。宣言はいらん、勝手に発動や
    ただし1日1回までやからな
  means:
    - {rank: A, limit: {day: 1}, effects: [{when: rerolls, do: add, amount: 1}]}
- name: 浪花節
  page: |
    浪花節　C
    基礎勝率+15%。
    言うても、こいつがほんまに情にほだされた時しか力は出えへんけどな
  open: 情にほだされたかどうかはGMにしか判断できない
- name: 出会い頭
  page: |
    出会い頭　D
    最初のラウンドだけ、どの手を出しても数値に+5や
    2ラウンド目からはなんもなし。タネ割れたらただのおっちゃんやし
  means:
    - {rank: D, effects: [{when: value, if: "round == 1", do: add, amount: 5}]}

# Author 3: wiki table source
- name: 風読み
  page: |
    |~スキル名|風読み|
    |~ランク|C|
    |~効果|「敏」使用時、自分の数値+8|
  means:
    - {rank: C, effects: [{when: value, if: "stat == '敏'", do: add, amount: 8}]}
- name: 鱗の外套
  page: |
    |~スキル名|鱗の外套|
    |~ランク|B|
    |~効果|ラウンドごとに、最終的に受けるダメージを2点軽減|
    |~解説|脱皮した大蛇の皮を七枚重ねて仕立てたもの。雨の日は少し臭う。|
  means:
    - {rank: B, effects: [{when: round_damage, do: add, amount: -2}]}
- name: 薬草の心得
  page: |
    |~スキル名|薬草の心得|
    |~ランク|D|
    |~回数|2回/日|
    |~効果|任意使用。宣言時に自分のダメージを1d3点回復|
  means:
    - {rank: D, use: declared, limit: {day: 2}, effects: [{when: declared, do: heal, amount: 1d3}]}
- name: 神嫌い
  page: |
    |~スキル名|神嫌い|
    |~ランク|A|
    |~効果|相手が「神性」持ちの場合、基礎勝率+10%&br()さらに「神性」持ちの相手へは、優位時の与ダメージ+1|
    |~解説|祈っても雨は降らなかった。それだけのことである。|
  means:
    - {rank: A, effects: [{when: base_rate, if: "foe.has('神性')", do: add, amount: 10}, {when: hit, if: "won and foe.has('神性')", do: add, amount: 1}]}
- name: 古傷
  page: |
    |~スキル名|古傷|
    |~ランク|E|
    |~効果|デメリットスキル。3ラウンド目以降、自分の「敏」が1ランク低下|
  means:
    - {rank: E, effects: [{when: rank, if: "round >= 3 and stat == '敏'", do: add, amount: -1}]}

# Author 4: polite, explains things for newcomers
- name: 内助の功
  page: |
    ◇内助の功（ランクB）
    このキャラクターがサブにいるときに限り、自陣の基礎勝率が10%上がります。
    前に立つのは苦手ですが、背中を押すのは誰よりも上手です。
  means:
    - {rank: B, position: [sub], effects: [{when: base_rate, do: add, amount: 10}]}
- name: やせ我慢
  page: |
    ◇やせ我慢（ランクC）
    痛いときほど笑ってみせる、困った人です。
    軽傷や重傷になっても、それによるステータスの低下を受けません。
    ただし、ダメージが上限値に届けば普通に行動不能になりますのでご注意ください。
  means:
    - {rank: C, effects: [{when: wound_penalty, do: set, amount: 0}]}
- name: 灯火のまじない
  page: |
    ◇灯火のまじない（ランクC・魔術）
    1日に3回まで、安価で宣言して使えます。
    宣言した手が「魔」であれば、その数値に10を足してください。
  means:
    - {rank: C, kind: 魔術, use: declared, limit: {day: 3}, effects: [{when: value, if: "stat == '魔'", do: add, amount: 10}]}
- name: 四つ葉のしおり
  page: |
    ◇四つ葉のしおり（ランクD）
    どんなに不利な計算結果になっても、最終勝率は最低15%が保証されます。
  means:
    - {rank: D, effects: [{when: rate_floor, do: at_least, amount: 15}]}
    - {rank: D, effects: [{when: final_rate, do: at_least, amount: 15}]}
- name: 身代わり人形
  page: |
    ◇身代わり人形（ランクB）
    サブにいる間、メインが戦力比較で受けるダメージを、1手につき1点まで
    代わりに引き受けます。宣言は要りません。
  means:
    - {rank: B, position: [sub], effects: [{when: cover, do: add, amount: 1}]}
    - {rank: B, position: [sub], effects: [{when: cover, do: set, amount: "min(1, hit)"}]}

# Author 5: a terse memo with arrows
- name: 相打ち上等
  page: |
    ・相打ち上等[C]
    　引分時→与ダメ+1
  means:
    - {rank: C, effects: [{when: hit, if: drew, do: add, amount: 1}]}
- name: 先制射
  page: |
    ・先制射[B]
    　戦闘開始時→敵メインに2ダメ
  means:
    - {rank: B, effects: [{when: battle_start, target: foe, do: damage, amount: 2}]}
- name: 過負荷
  page: |
    ・過負荷[B]　任意／CT2ラウンド
    　使用ラウンドの基礎勝率+20
    　ただしそのラウンド終了時→自分に1ダメ
  means:
    - {rank: B, use: declared, cooldown: 2, effects: [{when: base_rate, do: add, amount: 20}, {when: round_end, target: self, do: damage, amount: 1}]}
- name: 手負い
  page: |
    ・手負い[C]
    　軽傷→基礎勝率+5
    　重傷→基礎勝率+15（軽傷分とは重複なし）
  means:
    - {rank: C, effects: [{when: base_rate, if: "self.wounds == 1", do: add, amount: 5}, {when: base_rate, if: "self.wounds == 2", do: add, amount: 15}]}
- name: 耐毒
  page: |
    ・耐毒[D]
    　状態異常「毒」無効
  means:
    - {rank: D, effects: [{when: status_taken, if: "name == '毒'", do: set, amount: 0}]}

# Author 6: old-fashioned prose and kanji numerals
- name: 柳に雪
  page: |
    〈柳に雪〉　Ｂ
    撓む枝は折れぬ。剛の者ほど、この理を解さぬものよ。
    敵が「筋」を出したる手に限り、敵の数値より五を減ずる。
  means:
    - {rank: B, effects: [{when: value, target: foe, if: "foe_stat == '筋'", do: add, amount: -5}]}
- name: 下剋上
  page: |
    〈下剋上〉　Ａ
    敵メインのレベルが己を上回る時、その差と同じだけ基礎勝率を加える。
    但し、加える値は二十を限りとする。
    高き所に座す者ほど、足元の草を見ぬ。
  means:
    - {rank: A, effects: [{when: base_rate, if: "foe.level > self.level", do: add, amount: "min(20, foe.level - self.level)"}]}
- name: 一期の太刀
  page: |
    〈一期の太刀〉　Ａ　宝具
    一日に一度、手に添えて宣言する。その手の戦力比較は、数値の多寡を問わず己の優位となる。
    二の太刀は無い。要らぬからである。
  means:
    - {rank: A, kind: 宝具, use: declared, limit: {day: 1}, effects: [{when: outcome, do: set, amount: 優位}]}
- name: 武士の一分
  page: |
    〈武士の一分〉　Ｃ
    背に傷を負うは末代までの恥と心得るゆえ、この者は戦闘より離脱することができぬ。
    その代わり、ダメージ上限値を三加える。
  means:
    - {rank: C, effects: [{when: can_retreat, do: set, amount: 0}, {when: cap, do: add, amount: 3}]}
- name: 尋常の勝負
  page: |
    〈尋常の勝負〉　Ｂ
    出す手すべての数値に五を加える。
    されど、卑怯の振舞いありし戦に、この剣が応えることはない。
  open: 卑怯な振る舞いがあったかどうかはGMにしか判断できない

# Author 7: sheets drawn in a frame, lines wrapped to fit
- name: 雷纏い
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━
    ┃雷纏い：Ｂ　　［常時］
    ┣━━━━━━━━━━━━━━━━━━━━
    ┃「敏」で戦力の優位を取るたびに、敵メイン
    ┃へ追加で１点のダメージを与える。
    ┃すれ違った後で、ようやく雷鳴が届く。
    ┗━━━━━━━━━━━━━━━━━━━━
  means:
    - {rank: B, effects: [{when: compared, if: "won and stat == '敏'", target: foe, do: damage, amount: 1}]}
    - {rank: B, effects: [{when: hit, if: "won and stat == '敏'", do: add, amount: 1}]}
- name: 不動の構え
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━
    ┃不動の構え：Ａ　　［常時］
    ┣━━━━━━━━━━━━━━━━━━━━
    ┃自分が出した「耐」は、相性によって半減さ
    ┃れない。
    ┗━━━━━━━━━━━━━━━━━━━━
  means:
    - {rank: A, effects: [{when: halved, if: "stat == '耐'", do: set, amount: 0}]}
- name: 沈黙の鐘楼
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━
    ┃沈黙の鐘楼：Ａ　　［宝具／任意／１日１回］
    ┣━━━━━━━━━━━━━━━━━━━━
    ┃舌を抜かれた鐘が、音の無い音を鳴らす。
    ┃使用時、敵メインの宝具をすべて、この戦闘
    ┃が終わるまで封印する。
    ┗━━━━━━━━━━━━━━━━━━━━
  means:
    - {rank: A, kind: 宝具, use: declared, limit: {day: 1}, effects: [{when: declared, target: foe, do: seal, match: {kind: 宝具}, lasts: battle}]}
- name: 尻上がり
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━
    ┃尻上がり：Ｃ　　［常時］
    ┣━━━━━━━━━━━━━━━━━━━━
    ┃基礎勝率に「現在のラウンド数×３」％を加
    ┃える。ただし、この補正は最大で１５％まで
    ┃とする。
    ┗━━━━━━━━━━━━━━━━━━━━
  means:
    - {rank: C, effects: [{when: base_rate, do: add, amount: "min(15, round * 3)"}]}
- name: 猟犬の鼻
  page: |
    ┏━━━━━━━━━━━━━━━━━━━━
    ┃猟犬の鼻：Ｃ　　［常時］
    ┣━━━━━━━━━━━━━━━━━━━━
    ┃敵陣が行う離脱判定の成功率を２０％低下さ
    ┃せる。一度覚えた匂いは、川を渡られても忘
    ┃れない。
    ┗━━━━━━━━━━━━━━━━━━━━
  means:
    - {rank: C, effects: [{when: retreat_rate, target: foe, do: add, amount: -20}]}

# Author 8: a tabletop player who fills in the same fields every time
- name: 応急縫合
  page: |
    《応急縫合》
    ランク：C
    タイミング：ラウンド終了時（自動）
    対象：自陣メイン
    制限：なし
    効果：対象のダメージを1点回復する。
  means:
    - {rank: C, effects: [{when: round_end, target: ally, do: heal, amount: 1}]}
- name: 徹甲呪弾
  page: |
    《徹甲呪弾》
    ランク：B
    タイミング：手の選択時（任意）
    コスト：「呪弾」1発（初期値4、最大4。日付が変わると全て補充）
    効果：その手の数値に+5する。さらに、その手で優位となった場合、与えるダメージに+2する。
  counters: {呪弾: {start: 4, max: 4}}
  means:
    - {rank: B, use: declared, cost: {呪弾: 1}, effects: [{when: value, do: add, amount: 5}, {when: hit, if: won, do: add, amount: 2}]}
- name: 威圧の眼光
  page: |
    《威圧の眼光》
    ランク：B
    タイミング：常時
    対象：敵メイン
    効果：睨んだ相手を竦ませる特技。第1ラウンドの間、対象の筋・耐・敏・魔をそれぞれ1ランク下げる。
  means:
    - {rank: B, effects: [{when: rank, target: foe, if: "round == 1 and stat != '運'", do: add, amount: -1}]}
- name: 霊脈砲
  page: |
    《霊脈砲》
    ランク：A
    タイミング：手の選択時（任意）
    対象：敵メイン
    コスト：魔力6
    効果：対象に1D6点のダメージを与える。
  open: コストの魔力は、ゲームにもこのページにも定めがない
- name: 緊急障壁
  page: |
    《緊急障壁》
    ランク：C
    タイミング：手の選択時（任意）
    対象：自身
    制限：1戦闘に1回
    効果：使用したラウンドに対象が受けるダメージを0にする。
  means:
    - {rank: C, use: declared, limit: {battle: 1}, effects: [{when: round_damage, do: set, amount: 0}]}

# Author 9: a player who has the character explain her own skills
- name: 高貴なる余裕
  page: |
    ☆高貴なる余裕　ランクB
    わたくしがダメージを1点も負っていない間は、基礎勝率が15%上がりますの。
    ドレスに染みひとつ付けずに勝ってこそ淑女ですわ。
  means:
    - {rank: B, effects: [{when: base_rate, if: "self.damage == 0", do: add, amount: 15}]}
    - {rank: B, effects: [{when: base_rate, if: "self.damage == 0 and self.pending == 0", do: add, amount: 15}]}
- name: 負けず嫌い
  page: |
    ☆負けず嫌い　ランクC
    あら、今のは負けではなくってよ？
    数値の差が3以内の劣位でしたら、引分として扱わせていただきますわ。
  means:
    - {rank: C, effects: [{when: outcome, if: "value == 劣位 and abs(difference) <= 3", do: set, amount: 引分}]}
- name: お迎えの馬車
  page: |
    ☆お迎えの馬車　ランクA
    令呪を使って離脱するとき、本来2画のところを1画で済ませてさしあげます。
  means:
    - {rank: A, effects: [{when: escape_cost, do: set, amount: 1}]}
    - {rank: A, effects: [{when: escape_cost, do: add, amount: -1}]}
- name: 宝石の大盤振る舞い
  page: |
    ☆宝石の大盤振る舞い　ランクB
    1日2回まで、宣言したラウンドの勝率補正に+15%ですわ。
    また、宣言と同時に敵メインへ1点のダメージも差し上げます。お釣りは結構よ。
  means:
    - {rank: B, use: declared, limit: {day: 2}, effects: [{when: bonus_rate, do: add, amount: 15}, {when: declared, target: foe, do: damage, amount: 1}]}
- name: 箱入り娘
  page: |
    ☆箱入り娘　ランクE
    フィールドが「森」か「山」ですと、基礎勝率が10%下がってしまいますの。
    だって虫がいるんですもの！
  means:
    - {rank: E, effects: [{when: base_rate, if: "field('森') or field('山')", do: add, amount: -10}]}

# Author 10: notes kept in Markdown
- name: 連携戦術
  page: |
    ### 連携戦術 (B)
    - 常時発動
    - 自陣の参加人数が2人以上なら **基礎勝率 +10%**
  means:
    - {rank: B, effects: [{when: base_rate, if: "self.members >= 2", do: add, amount: 10}]}
- name: 吸精
  page: |
    ### 吸精 (C)
    > 触れた指先から、体温ごと持っていく。

    - 常時発動
    - 「魔」で優位を取るたび、自分のダメージを **1** 回復
  means:
    - {rank: C, effects: [{when: compared, if: "won and stat == '魔'", do: heal, amount: 1}]}
- name: 部位強化
  page: |
    ### 部位強化 (C)
    - 任意使用、1日3回
    - 使用時に筋・耐・敏から1つ指定する
    - そのラウンド中、指定したステータスで出した手の数値 **+6**
  means:
    - {rank: C, use: declared, limit: {day: 3}, choices: [筋, 耐, 敏], lasts: round, effects: [{when: value, if: "stat == choice", do: add, amount: 6}]}
- name: 泰然自若
  page: |
    ### 泰然自若 (A)
    - 常時発動
    - 敵のスキル・宝具による、自陣の基礎勝率へのマイナス補正を受けない
    - また、このスキルは無効化も封印もされない
  means:
    - {rank: A, unstoppable: true, effects: [{when: always, do: ignore, match: {when: base_rate, hostile: true}}]}
- name: 三秒先の目
  page: |
    ### 三秒先の目 (A)
    > 見えたところで、避けられるとは限らないが。

    - 任意使用、1日1回
    - 敵がトリップに伏せた3手のうち1手目を公開させ、それを見てから自分の手を決められる
  open: 伏せられた敵の手を見てから選ぶ効果は、能力の記法では書けない

# Author 11: words things like a card game, with numbered effects
- name: 蠱毒の爪
  page: |
    「蠱毒の爪」　スキル／ランクB
    ①：自分が戦力比較で優位になった場合に発動する。相手メインに「毒」を1つ付与する。
    ②：ラウンド終了時に発動する。相手メインに、その「毒」の数と同じ点数のダメージを与える。
  means:
    - {rank: B, effects: [{when: compared, if: won, target: foe, do: status, name: 毒, amount: 1}, {when: round_end, target: foe, do: damage, amount: "foe.status('毒')"}]}
- name: 茨の返礼
  page: |
    「茨の返礼」　スキル／ランクC
    ①：自分が「耐」を出して劣位になった場合に発動する。相手メインに1ダメージを与える。
  means:
    - {rank: C, effects: [{when: compared, if: "lost and stat == '耐'", target: foe, do: damage, amount: 1}]}
- name: 灰より還る翼
  page: |
    「灰より還る翼」　宝具／ランクA
    この効果は1日に1度しか発動しない。
    ①：自分が行動不能になる時、その直前に自動で発動する。自分のダメージを5回復する。
  means:
    - {rank: A, kind: 宝具, limit: {day: 1}, effects: [{when: falling, do: heal, amount: 5}]}
- name: 鏡面の盗人
  page: |
    「鏡面の盗人」　宝具／ランクB
    ①：1戦闘に1度、宣言して発動できる。相手メインのランクB以下の宝具のうち、最もランクが高いもの1つをコピーする。コピーした宝具は戦闘終了時まで使用できる。
  means:
    - {rank: B, kind: 宝具, use: declared, limit: {battle: 1}, effects: [{when: declared, target: foe, do: copy, match: {kind: 宝具, rank_up_to: B}, amount: 1, lasts: battle}]}
- name: 狂乱の血
  page: |
    「狂乱の血」　スキル／ランクB
    ①：自分の「筋」と「敏」は1ランクアップする。
    ②：自分が劣位になった戦力比較で受けるダメージは1増える。
  means:
    - {rank: B, effects: [{when: rank, if: "stat in ['筋', '敏']", do: add, amount: 1}, {when: hit_taken, if: lost, do: add, amount: 1}]}

# Author 12: long lore, with the rule folded into it
- name: 夜渡り
  page: |
    夜渡り：B+
    日の落ちた峠を灯りも持たずに越え続けた飛脚の逸話が、技能として昇華されたもの。闇は彼にとって通い慣れた街道にほかならず、フィールドが「夜」であれば「敏」の数値に10%の上方修正を受ける。なお、生前に荷を落としたことは一度もないと本人は言い張っている。
  means:
    - {rank: B+, effects: [{when: value, if: "field('夜') and stat == '敏'", do: add, amount: 10}]}
- name: 敗軍の将
  page: |
    敗軍の将：A
    生涯に十一度敗れ、そのたびに兵をまとめて戻ってきた男の在り方。負け戦の畳み方を知り尽くしているため、戦闘結果で敗北したラウンドに受けるダメージは2点少なくなる。ただし、勝ち戦の進め方はついに覚えなかったらしい。
  means:
    - {rank: A, effects: [{when: round_damage, if: "not won", do: add, amount: -2}]}
- name: 竜骨砕き
  page: |
    竜骨砕き：A
    山ひとつに巻き付いた悪竜を、鍛冶場の槌だけで打ち殺したという伝承に由来する。その腕は今も鱗の継ぎ目を覚えており、「竜」の特性を持つ敵に対しては、戦力比較で与えるダメージが2倍になる。
  means:
    - {rank: A, effects: [{when: hit, if: "foe.has('竜')", do: multiply, amount: 2}]}
- name: 民の旗印
  page: |
    民の旗印：B
    王冠ではなく、名も無き人々の信によって立った指導者の証。自陣の基礎勝率を20%引き上げる。もっとも、この旗が翻るのは、守るべき誰かがその背にいる戦いだけである。
  open: 守るべき者がいる戦いかどうかはGMにしか判断できない
- name: 落日を射留める弓
  page: |
    落日を射留める弓（サンセット・ピン）
    ランク：A+　種別：対軍宝具　レンジ：5～80　最大捕捉：300人
    沈みかけた太陽を空に縫い付け、戦を一刻だけ長引かせたという大弓。真名解放は一日に一度が限度で、解放と同時に敵メインへ3点のダメージを与え、さらにそのラウンドの基礎勝率を20%上昇させる。弦の音は三つ隣の国まで届いたと伝わる。
  means:
    - {rank: A+, kind: 宝具, use: declared, limit: {day: 1}, effects: [{when: declared, target: foe, do: damage, amount: 3}, {when: base_rate, do: add, amount: 20}]}

# Author 13: the circle heading, indented, wrapped at a fixed width
- name: 水月の見切り
  page: |
    ○水月の見切り：Ｂ
    　種別：体術　タイプ：常時発動
    　自陣と敵陣が同じステータスを選択した戦力比較において、自陣の
    　数値に【＋１０％】の修正を加える。
    　同じ技ならば、先に見た方が勝つ。
  means:
    - {rank: B, kind: 体術, effects: [{when: value, if: "stat == foe_stat", do: add, amount: 10}]}
- name: 泥濘の呪
  page: |
    ○泥濘の呪：Ｃ
    　種別：魔術　タイプ：任意使用（無制限）
    　使用した戦力比較で敵陣が「敏」を選択していた場合、敵陣の数値
    　に【－８％】の修正を加える。
  means:
    - {rank: C, kind: 魔術, use: declared, effects: [{when: value, target: foe, if: "foe_stat == '敏'", do: add, amount: -8}]}
- name: 天眼
  page: |
    ○天眼：Ａ
    　種別：異能　タイプ：常時発動
    　敵陣の持つスキル「気配遮断」の効果を無効化する。ただし、ラン
    　クＥＸのものは無効化できない。
    　隠れるという行いそのものが、この眼にはよく目立つ。
  means:
    - {rank: A, kind: 異能, effects: [{when: always, do: ignore, match: {name: 気配遮断, except: {rank_from: EX}}}]}
- name: 万貫の鎧
  page: |
    ○万貫の鎧：ＥＸ
    　種別：宝具（異能）　タイプ：常時発動
    　ダメージの確定時、そのラウンドに自身が受けるダメージが【４】
    　以上であれば、これを【３】として扱う。
    　また、自陣の離脱判定に【－２０％】の修正を受ける。
    　着た者を決して死なせず、決して走らせない。
  means:
    - {rank: EX, kind: 宝具(異能), effects: [{when: round_damage, do: at_most, amount: 3}, {when: retreat_rate, do: add, amount: -20}]}
- name: 二刀の理
  page: |
    ○二刀の理：Ａ
    　種別：体術　タイプ：常時発動
    　自身は、同一のタイミングに任意使用の宝具を【２つ】まで使用で
    　きる。
  means:
    - {rank: A, kind: 体術, effects: [{when: noble_limit, do: set, amount: 2}]}
    - {rank: A, kind: 体術, effects: [{when: noble_limit, do: at_least, amount: 2}]}

# Author 14: a player sending ideas to the GM
- name: 三度目の正直
  page: |
    スキル案：三度目の正直（C）
    各セットの3手目だけ数値が+7される感じでお願いします！
    二回コケてからが本番な子なのでｗ
  means:
    - {rank: C, effects: [{when: value, if: "hand == 3", do: add, amount: 7}]}
- name: 調子乗り
  page: |
    スキル案：調子乗り（D）
    そのラウンドで優位を4回以上取れてたら勝率補正に+15。
    ただし劣位が4回以上だと逆に勝率補正-10で。すぐ凹みます
  means:
    - {rank: D, effects: [{when: bonus_rate, if: "wins >= 4", do: add, amount: 15}, {when: bonus_rate, if: "losses >= 4", do: add, amount: -10}]}
- name: おばあちゃんのおにぎり
  page: |
    アイテム案：おばあちゃんのおにぎり
    宣言して食べると自分のダメージが3点回復します。具は梅です
    全部で2個の使い切りで、日をまたいでも補充されません
  means:
    - {use: declared, limit: {ever: 2}, effects: [{when: declared, do: heal, amount: 3}]}
- name: まぐれ当たり
  page: |
    スキル案：まぐれ当たり（C）
    優位を取るたびに30%の確率で、その手の与ダメージが+2されるやつです
  means:
    - {rank: C, effects: [{when: hit, if: "won and chance(30)", do: add, amount: 2}]}
- name: 火事場のなんとか
  page: |
    スキル案：火事場のなんとか（B）
    ピンチになると筋がぐーんと上がります！
    どれくらい上がるかはその場のノリで決めちゃってください
  open: ピンチの基準も上がる量も書かれていない

# Author 15: an intelligence report
- name: 制圧射撃
  page: |
    ■技能03　制圧射撃（評価B）
    概要：弾幕により敵の行動を拘束する。
    効果：敵陣の各手の数値を一律3減少させる。
  means:
    - {rank: B, effects: [{when: value, target: foe, do: add, amount: -3}]}
- name: 市街戦教範
  page: |
    ■技能07　市街戦教範（評価C）
    効果：フィールド「市街地」における戦闘時、基礎勝率に10%を加算。また同フィールドでは、離脱判定の成功率に20%を加算する。
  means:
    - {rank: C, effects: [{when: base_rate, if: "field('市街地')", do: add, amount: 10}, {when: retreat_rate, if: "field('市街地')", do: add, amount: 20}]}
- name: 後方狙撃
  page: |
    ■技能11　後方狙撃（評価A）
    運用：任意使用。1戦闘につき1回。
    効果：宣言時、敵陣のサブに対し2点のダメージを与える。
    所見：前衛を無視して指揮系統を断つ。対象と交戦する場合、遮蔽の確保を推奨する。
  means:
    - {rank: A, use: declared, limit: {battle: 1}, effects: [{when: declared, target: foe_sub, do: damage, amount: 2}]}
- name: 掃討
  page: |
    ■技能12　掃討（評価C）
    効果：最終勝率に10%を加算する。
    条件：敵メインが重傷である場合に限る。
  means:
    - {rank: C, effects: [{when: final_rate, if: "foe.wounds == 2", do: add, amount: 10}]}
- name: 単独潜入
  page: |
    ■技能15　単独潜入（評価B）
    概要：随伴者の存在はむしろ行動の妨げとなる。
    効果：自陣の参加者が本人1名のみの場合、「敏」および「魔」の数値に各5を加算する。
  means:
    - {rank: B, effects: [{when: value, if: "self.members == 1 and stat in ['敏', '魔']", do: add, amount: 5}]}

# Author 16: one line each, in a list
- name: 頑丈
  page: |
    頑丈/D/常時/ダメージ上限値＋２
  means:
    - {rank: D, effects: [{when: cap, do: add, amount: 2}]}
- name: 魔除け
  page: |
    魔除け/C/常時/相手が魔を出した手で受けるダメージ－１
  means:
    - {rank: C, effects: [{when: hit_taken, if: "foe_stat == '魔'", do: add, amount: -1}]}
- name: 大博打
  page: |
    大博打/B/任意・１日１回/使った手の数値２倍。ただしその手で劣位なら被ダメージ＋２
  means:
    - {rank: B, use: declared, limit: {day: 1}, effects: [{when: value, do: multiply, amount: 2}, {when: hit_taken, if: lost, do: add, amount: 2}]}
- name: 勝鬨
  page: |
    勝鬨/C/常時/戦闘結果で勝ったラウンドの終了時、自分のダメージ２回復
  means:
    - {rank: C, effects: [{when: round_end, if: won, do: heal, amount: 2}]}
- name: 疫病神
  page: |
    疫病神/A/常時/敵メインの運を２ランクダウン。本人に悪気はない
  means:
    - {rank: A, effects: [{when: rank, target: foe, if: "stat == '運'", do: add, amount: -2}]}

# Author 17: wiki source with its markup left in
- name: 怨念の蓄積
  page: |
    ***怨念の蓄積　Rank:B
    戦力比較で劣位になる度、自身に''「怨み」''が1つ溜まる（戦闘終了で消える）。
    「怨み」1つにつき、基礎勝率が''+3%''される。
    &color(gray){打たれた数は、ひとつ残らず覚えている。}
  means:
    - {rank: B, effects: [{when: compared, if: lost, target: self, do: status, name: 怨み, amount: 1}, {when: base_rate, do: add, amount: "3 * self.status('怨み')"}]}
- name: 癒えずの刃
  page: |
    ***癒えずの刃　Rank:B
    &color(gray){この刃が開いた傷は、閉じ方を忘れる。}
    戦闘中、敵メインがスキルや宝具から受ける回復量は''0''になる。
  means:
    - {rank: B, effects: [{when: healing, target: foe, do: set, amount: 0}]}
- name: 禊
  page: |
    ***禊　Rank:C
    任意発動（1日2回）。
    発動時、自身に付いている状態異常を全て解除する。さらに自身のダメージを''1点''回復する。
  means:
    - {rank: C, use: declared, limit: {day: 2}, effects: [{when: declared, target: self, do: clear}, {when: declared, do: heal, amount: 1}]}
- name: 逆さ時計
  page: |
    ***逆さ時計　Rank:EX
    宝具。1日1回、自陣の敗北が決まった時に発動できる。
    双方のダメージと使用回数を戦闘開始時の状態に戻し、''第1ラウンドからやり直す''。
    &color(gray){覚えているのは、針を回した者だけ。}
  open: 戦闘を最初まで巻き戻す効果は、能力の記法では書けない
- name: 黄泉路の拒絶
  page: |
    ***黄泉路の拒絶　Rank:A
    行動不能になるのに必要なダメージが、本来より''3点''多くなる。
    ただし軽傷・重傷になるラインは変わらない。
  means:
    - {rank: A, effects: [{when: down_at, do: add, amount: 3}]}

# Author 18: a line of speech first, then the rule, then notes
- name: 獅子の号令
  page: |
    ▼獅子の号令【A】
    ――「顔を上げろ。まだ誰も死んでいない」
    自陣の基礎勝率＋１０％。
    ※メイン・サブ・その他のどの位置にいても有効。
  means:
    - {rank: A, effects: [{when: base_rate, do: add, amount: 10}]}
- name: 契約の焔
  page: |
    ▼契約の焔【A+】（宝具）
    ――「その痣をひとつ寄越せ。倍にして返してやる」
    令呪を１画消費して発動。そのラウンドの基礎勝率＋５０％。
    ※メインの時のみ使用可。
  means:
    - {rank: A+, kind: 宝具, use: declared, cost: {令呪: 1}, position: [main], effects: [{when: base_rate, do: add, amount: 50}]}
- name: 紙一重
  page: |
    ▼紙一重【B】
    ――「互角？　半歩足りてないぜ」
    戦力比較が引分になった時、それを自陣の優位に変更する。
    ※自分が「敏」を出した手に限る。
  means:
    - {rank: B, effects: [{when: outcome, if: "value == 引分 and stat == '敏'", do: set, amount: 優位}]}
- name: 竜の心臓
  page: |
    ▼竜の心臓【B】
    ――「その程度の火で、俺を焼くつもりか」
    敵の魔術のうち、自陣を対象とする効果を無効にする。
    また、自身のダメージ上限値＋２。
    ※無効にできるのはこのスキルのランク以下の魔術まで。
  means:
    - {rank: B, effects: [{when: always, do: ignore, match: {kind: 魔術, hostile: true, rank_up_to: own}}, {when: cap, do: add, amount: 2}]}
- name: 終幕の一礼
  page: |
    ▼終幕の一礼【C】
    ――「長い芝居は嫌われるんでね」
    第４ラウンド以降、各ラウンドの開始時に敵メインへ１ダメージ。
  means:
    - {rank: C, effects: [{when: round_start, if: "round >= 4", target: foe, do: damage, amount: 1}]}

# Author 19: soft story-book voice, short broken lines, rank on its own line
- name: おおかみの毛皮
  page: |
    『おおかみの毛皮』
    ランク　Ｃ

    かぶっているあいだは、こわいものなんてない。
    あいてが「筋」をだしてきた手では、
    うけるダメージが
    １点すくなくなる。
  means:
    - {rank: C, effects: [{when: hit_taken, if: "foe_stat == '筋'", do: add, amount: -1}]}
- name: パンくずの道しるべ
  page: |
    『パンくずの道しるべ』
    ランク　Ｂ

    離脱するとき、
    あいてに妨害されることがない。
    こんどは小鳥に食べられないよう、
    うんと固く焼いておいたから。
  means:
    - {rank: B, effects: [{when: hindered, do: set, amount: 0}]}
- name: 百年のうたた寝
  page: |
    『百年のうたた寝』
    ランク　Ａ

    １日に１回だけつかえる宝具。
    つかったラウンドと、そのつぎのラウンドのあいだ、
    敵の基礎勝率を
    １５％さげる。
    糸車がまわれば、かまどの火さえあくびをする。
  means:
    - {rank: A, kind: 宝具, use: declared, limit: {day: 1}, lasts: 2, effects: [{when: base_rate, target: foe, do: add, amount: -15}]}
- name: すずの兵隊
  page: |
    『すずの兵隊』
    ランク　Ｄ

    かたあしでも、たおれない。
    じぶんが重傷のあいだ、
    「耐」の数値が１０ふえる。
    さらに、そのあいだは基礎勝率も５％ふえる。
  means:
    - {rank: D, effects: [{when: value, if: "self.wounds == 2 and stat == '耐'", do: add, amount: 10}, {when: base_rate, if: "self.wounds == 2", do: add, amount: 5}]}
- name: はだかの王さま
  page: |
    『はだかの王さま』
    ランク　Ｂ

    ラウンドごとにうけるダメージを、２点へらす。
    だれも見たことのない、世界でいちばんの服。
    けれど、こころの正直なあいてには、
    なんの役にもたたない。
  open: 相手の心が正直かどうかはGMにしか判断できない

# Author 20: a gamer's slang, with balance notes
- name: 初見殺し
  page: |
    ＜初見殺し＞ B
    いわゆる開幕ぶっぱ。1R目は基礎勝率に+20のバフが乗る。
    ただし2R目以降は基礎勝率-5。短期決戦推奨
  means:
    - {rank: B, effects: [{when: base_rate, if: "round == 1", do: add, amount: 20}, {when: base_rate, if: "round >= 2", do: add, amount: -5}]}
- name: ガードブレイク
  page: |
    ＜ガードブレイク＞ C
    こっちが筋、相手が耐のとき、相手の数値を-10する。亀戦法メタ
  means:
    - {rank: C, effects: [{when: value, target: foe, if: "stat == '筋' and foe_stat == '耐'", do: add, amount: -10}]}
- name: オーバーキル
  page: |
    ＜オーバーキル＞ B
    15以上の差をつけて優位を取った手は与ダメ+2。
    （前スレでは+3だったけど壊れてたのでナーフ済み）
  means:
    - {rank: B, effects: [{when: hit, if: "won and difference >= 15", do: add, amount: 2}]}
- name: 溜め撃ち
  page: |
    ＜溜め撃ち＞ A
    任意、1戦闘1回。宣言したRは何も起きず、その次のRだけ基礎勝率+35。ロマン砲枠
  means:
    - {rank: A, use: declared, limit: {battle: 1}, effects: [{when: base_rate, do: add, amount: 35, delay: 1}]}
- name: 確定勝ち潰し
  page: |
    ＜確定勝ち潰し＞ A
    パッシブ。敵の最終勝率は何を積まれても80%が上限になる。
    また、自分は軽傷・重傷のステ低下を踏み倒せる。要するにボス用
  means:
    - {rank: A, effects: [{when: final_rate, target: foe, do: at_most, amount: 80}, {when: wound_penalty, do: set, amount: 0}]}
