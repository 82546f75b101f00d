# Invented abilities of the ranked system, model-written and model-labelled.

# Author 1: a wiki with a 種別 line, full-width figures, terms in 「」, lines wrapped by hand.
- name: 城門崩し
  page: |
    【城門崩し】　ランク：Ｂ
    　種別：体術　タイプ：常時発動
    　「筋」で戦力の優位を得た際、敵陣のメインに与える
    　ダメージを１点増加させる。
    　七つの城の門を、丸太も使わずに破ったという。
  means:
    - {rank: B, kind: 体術, effects: [{when: hit, if: "won and stat == '筋'", do: add, amount: 1}]}
- name: 葦原の主
  page: |
    【葦原の主】　ランク：Ｃ
    　種別：異能　タイプ：常時発動
    　フィールドが「湿地」ないし「水辺」である場合、自陣の基礎勝率に
    　「＋１５％」の補正を得る。
    　また、同フィールドでは自陣の離脱判定に「＋２０％」の補正を得る。
  means:
    - {rank: C, kind: 異能, effects: [{when: base_rate, if: "field('湿地') or field('水辺')", do: add, amount: 15}, {when: retreat_rate, if: "field('湿地') or field('水辺')", do: add, amount: 20}]}
- name: 雷符
  page: |
    【雷符】　ランク：Ｃ
    　種別：魔術　タイプ：任意使用（１日３回）
    　使用ステータスの選択時に使用できる。
    　選択した「魔」の数値に「＋１０％」の補正を加える。
  means:
    - {rank: C, kind: 魔術, use: declared, limit: {day: 3}, effects: [{when: value, if: "stat == '魔'", do: add, amount: 10}]}
- name: 呪い除けの刺青
  page: |
    【呪い除けの刺青】　ランク：Ｂ
    　種別：異能　タイプ：常時発動
    　成人した時に、一族の長が背へ彫り入れた紋様。
    　敵陣が持つＢランク以下の「種別：魔術」の効果のうち、自陣を対象と
    　するものを無効化する。
  means:
    - {rank: B, kind: 異能, effects: [{when: always, do: ignore, match: {kind: 魔術, rank_up_to: B, hostile: true}}]}
- name: 老骨の意地
  page: |
    【老骨の意地】　ランク：Ａ
    　種別：体術　タイプ：常時発動
    　「軽傷」および「重傷」によるステータスのランク低下を受け
    　ない。
  means:
    - {rank: A, kind: 体術, effects: [{when: wound_penalty, do: set, amount: 0}]}
- name: 天を漉す大網
  page: |
    【天を漉す大網（アマノオオアミ）】　ランク：Ａ　対軍宝具
    　種別：宝具　タイプ：任意使用（１日１回）
    　使用したラウンドの間、敵陣の基礎勝率に「－２０％」の補正を与え、
    　さらに敵陣の離脱判定に「－３０％」の補正を与える。
    　一投で入り江の魚を獲り尽くした漁師の網。目は粗いが、抜けた者はいない。
  means:
    - {rank: A, kind: 宝具, use: declared, limit: {day: 1}, effects: [{when: base_rate, target: foe, do: add, amount: -20}, {when: retreat_rate, target: foe, do: add, amount: -30}]}
    - {rank: A, kind: 宝具, use: declared, limit: {day: 1}, lasts: round, effects: [{when: base_rate, target: foe, do: add, amount: -20}, {when: retreat_rate, target: foe, do: add, amount: -30}]}
- name: 下剋上
  page: |
    【下剋上】　ランク：Ｂ
    　種別：異能　タイプ：常時発動
    　敵陣のメインのレベルが自身より高い場合、その差と同じ値を自陣の
    　基礎勝率に加算する。ただし、この補正は「２０％」を上限とする。
  means:
    - {rank: B, kind: 異能, effects: [{when: base_rate, if: "foe.level > self.level", do: add, amount: "min(20, foe.level - self.level)"}]}
- name: 陣太鼓
  page: |
    【陣太鼓】　ランク：Ｄ
    　種別：技能　タイプ：常時発動
    　自身が「サブ」または「その他」として参戦している場合に限り、
    　自陣の勝率補正に「＋５％」を得る。
  means:
    - {rank: D, kind: 技能, position: [sub, other], effects: [{when: bonus_rate, do: add, amount: 5}]}
- name: 仇討ちの誓紙
  page: |
    【仇討ちの誓紙】　ランク：Ｂ
    　種別：異能　タイプ：常時発動
    　自陣の基礎勝率に「＋２０％」の補正を得る。
    　もっとも、この誓いが力を貸すのは、彼女が心の底から憎んだ相手に
    　刃を向ける時だけである。
  open: The last sentence limits the bonus to a foe she truly hates, which only the GM can judge.
- name: 霧隠れの初太刀
  page: |
    【霧隠れの初太刀】　ランク：Ｃ＋
    　種別：体術　タイプ：常時発動
    　第１ラウンドに限り、敵陣が選択した全てのステータスの数値に「－５％」の
    　補正を与える。
    　姿を見た時には、もう斬られている。
  means:
    - {rank: C+, kind: 体術, effects: [{when: value, target: foe, if: "round == 1", do: add, amount: -5}]}

# Author 2: a GM answering on the thread, chatty, half-width figures.
- name: 逃げ足
  page: |
    ・逃げ足(A)
    離脱判定に+30%。三十六計なんとやらってやつだな
  means:
    - {rank: A, effects: [{when: retreat_rate, do: add, amount: 30}]}
- name: 石頭
  page: |
    ・石頭(C)
    ダメージ上限値が3増える
  means:
    - {rank: C, effects: [{when: cap, do: add, amount: 3}]}
- name: 喧嘩殺法
  page: |
    ・喧嘩殺法(B)
    砂かけ頭突きなんでもあり。引き分けた時に相手に入るダメージが1点増える
    あと筋を出した時は数値に+3な
  means:
    - {rank: B, effects: [{when: hit, if: drew, do: add, amount: 1}, {when: value, if: "stat == '筋'", do: add, amount: 3}]}
- name: 泣きの一回
  page: |
    ・泣きの一回(D)
    1日1回、宣言しとけばそのラウンドの戦闘結果の判定で負けても1回だけ振り直せる
  means:
    - {rank: D, use: declared, limit: {day: 1}, effects: [{when: rerolls, do: add, amount: 1}]}
- name: 尻上がり
  page: |
    ・尻上がり(C)
    エンジンかかるのが遅いタイプ
    3ラウンド目から基礎勝率+20%、ただし1ラウンド目は逆に-10%される
  means:
    - {rank: C, effects: [{when: base_rate, if: "round >= 3", do: add, amount: 20}, {when: base_rate, if: "round == 1", do: add, amount: -10}]}
- name: 鬼ごっこの鬼
  page: |
    ・鬼ごっこの鬼(B)
    こいつが戦闘にいる間、敵は離脱できない
  means:
    - {rank: B, effects: [{when: can_retreat, target: foe, do: set, amount: 0}]}
- name: 火事場の馬鹿力
  page: |
    ・火事場の馬鹿力(B)
    自分が重傷になってる間は筋と耐の数値に+10
    追い詰めた方が怖いから気をつけろよー
  means:
    - {rank: B, effects: [{when: value, if: "self.wounds >= 2 and stat in ['筋', '耐']", do: add, amount: 10}]}
- name: 大物食い
  page: |
    ・大物食い(A)
    相手のメインが「巨人」か「竜」持ちなら基礎勝率に+25%乗る
  means:
    - {rank: A, effects: [{when: base_rate, if: "foe.has('巨人') or foe.has('竜')", do: add, amount: 25}]}
- name: 盗み見
  page: |
    ・盗み見(C)
    1戦闘に1回、敵の1手目が何なのかを安価の前に教えてもらえる
    後出しじゃんけん最強
  open: The language cannot reveal an enemy hand before the players choose.
- name: 早飯
  page: |
    ・早飯(E)
    戦闘結果で勝ったラウンドの終わりにダメージ1点回復。いつ食ってるのかは聞くな
  means:
    - {rank: E, effects: [{when: round_end, if: won, do: heal, amount: 1}]}

# Author 3: polite, explains for newcomers, with 効果 and 解説 labels.
- name: 癒やしの香炉
  page: |
    ■癒やしの香炉　Ｂランク
    効果：１日に２回まで使用できます。使用すると、味方のメインが受けているダメージを３点回復します。
    解説：白檀に似た香りがします。焚きすぎると眠くなるそうです。
  means:
    - {rank: B, use: declared, limit: {day: 2}, effects: [{when: declared, target: ally, do: heal, amount: 3}]}
- name: 柳の構え
  page: |
    ■柳の構え　Ｃランク
    効果：こちらの【敏】は、相性で不利な場合でも半減されません。
  means:
    - {rank: C, effects: [{when: halved, if: "stat == '敏'", do: set, amount: 0}]}
- name: 星読みの加護
  page: |
    ■星読みの加護　Ａランク
    効果：どれほど不利な状況でも、最終勝率は最低２０％が保証されます。
    解説：生まれた時に、いちばん明るい星と約束を交わしました。
  means:
    - {rank: A, effects: [{when: rate_floor, do: at_least, amount: 20}]}
    - {rank: A, effects: [{when: final_rate, do: at_least, amount: 20}]}
- name: 侍女の献身
  page: |
    ■侍女の献身　Ｂランク
    効果：このキャラクターがサブにいる時、メインが戦力比較で受けるダメージのうち１点を、毎回代わりに引き受けます。
  means:
    - {rank: B, position: [sub], effects: [{when: cover, do: add, amount: 1}]}
- name: 薬草の知識
  page: |
    ■薬草の知識　Ｃランク
    効果：状態異常【毒】にかからなくなります。また、自分が効果によって回復する時、その回復量が１点増えます。
  means:
    - {rank: C, effects: [{when: status_taken, if: "name == '毒'", do: set, amount: 0}, {when: healing, do: add, amount: 1}]}
- name: 硝子の靴
  page: |
    ■硝子の靴　Ｂランク
    効果：２ラウンド目までは、【敏】の数値に＋１０％の修正がつきます。ただし３ラウンド目以降は魔法が解けてしまい、【敏】の数値に－５％の修正がつきます。
  means:
    - {rank: B, effects: [{when: value, if: "stat == '敏' and round <= 2", do: add, amount: 10}, {when: value, if: "stat == '敏' and round >= 3", do: add, amount: -5}]}
- name: 帰り道の灯
  page: |
    ■帰り道の灯　Ｄランク
    効果：令呪を使って離脱する際に必要な画数が、２画ではなく１画で済みます。
    解説：迷子になった時は、この灯りを探してください。
  means:
    - {rank: D, effects: [{when: escape_cost, do: set, amount: 1}]}
    - {rank: D, effects: [{when: escape_cost, do: add, amount: -1}]}
- name: 静寂の鐘
  page: |
    ■静寂の鐘　Ａランク（宝具）
    効果：１戦闘につき１回、宣言して使います。敵のメインが持っている宝具を、そのラウンドが終わるまで封印します。
    解説：鐘の音が消えるまでの間は、誰も大切なものの名前を思い出せません。
  means:
    - {rank: A, kind: 宝具, use: declared, limit: {battle: 1}, effects: [{when: declared, do: seal, match: {kind: 宝具}, lasts: round}]}
- name: 三拍子
  page: |
    ■三拍子　Ｃランク
    効果：各セットの３手目に出したステータスは、数値が５％上がります。前半・後半のどちらのセットにも適用されます。
  means:
    - {rank: C, effects: [{when: value, if: "hand == 3", do: add, amount: 5}]}
- name: 宝石の弾丸
  page: |
    ■宝石の弾丸　Ｂランク
    効果：魔力を２点支払って使用します。敵のメインに２点のダメージを与えます。
    解説：一発ごとにお財布が軽くなります。
  open: It costs 魔力, which neither the game nor the page declares.

# Author 4: archaic and literary, kanji numerals, rules run into the prose.
- name: 不退転
  page: |
    《不退転》Ａ
    背を見せて生くるを恥とす。自陣は離脱を行えぬ。その代わり、基礎勝率に十五％を加う。
  means:
    - {rank: A, effects: [{when: can_retreat, do: set, amount: 0}, {when: base_rate, do: add, amount: 15}]}
- name: 巌の肌
  page: |
    《巌の肌》Ｂ
    千年の風雨に磨かれたその肌は刃を通さず、一ラウンドに受けるダメージの合計を二点減ずる。
  means:
    - {rank: B, effects: [{when: round_damage, do: add, amount: -2}]}
- name: 返し矢
  page: |
    《返し矢》Ｃ
    天に弓引く者は、己の矢に射らるるものなり。
    敵の「敏」に劣位を喫するたび、敵のメインにも一点のダメージを負わせる。
  means:
    - {rank: C, effects: [{when: compared, if: "lost and foe_stat == '敏'", target: foe, do: damage, amount: 1}]}
- name: 黄泉路返し
  page: |
    《黄泉路返し》ＥＸ　宝具
    坂の半ばまで下りて、なお引き返した男の逸話。
    行動不能に陥らんとする時、一日に一度だけ、おのずから己のダメージを五点癒やす。
  means:
    - {rank: EX, kind: 宝具, limit: {day: 1}, effects: [{when: falling, do: heal, amount: 5}]}
- name: 神斬り
  page: |
    《神斬り》Ａ
    「神性」を有する敵に対しては、優位を取りし折に与えるダメージが二点増す。さらに、かかる敵との戦いでは基礎勝率に十％を得る。
  means:
    - {rank: A, effects: [{when: hit, if: "won and foe.has('神性')", do: add, amount: 2}, {when: base_rate, if: "foe.has('神性')", do: add, amount: 10}]}
- name: 鬨の声
  page: |
    《鬨の声》Ｃ
    戦闘の開始時、敵のメインに一点のダメージを与える。
    その一喝に、対岸の馬がことごとく膝を折ったと軍記は伝える。
  means:
    - {rank: C, effects: [{when: battle_start, target: foe, do: damage, amount: 1}]}
- name: 武士の情け
  page: |
    《武士の情け》Ｂ
    尋常の立ち合いにおいて、筋の数値に十％を加う。相手に卑怯の振る舞いあらば、この限りにあらず。
  open: Whether the duel is fair and the foe has acted basely is for the GM alone to judge.
- name: 明鏡
  page: |
    《明鏡》Ａ
    波立たぬ水は、何を投げ込まれようと月を映す。敵の効果による自陣の基礎勝率の低下を、一切受け付けぬ。
  means:
    - {rank: A, effects: [{when: always, do: ignore, match: {when: base_rate, hostile: true}}]}
- name: 血染めの直垂
  page: |
    《血染めの直垂》Ｂ
    己の負うたダメージ一点につき、基礎勝率を二％高める。但し二十％を超えることはない。
  means:
    - {rank: B, effects: [{when: base_rate, do: add, amount: "min(20, self.damage * 2)"}]}
- name: 鍔迫り
  page: |
    《鍔迫り》Ｃ
    互角と見えて、半歩だけ深い。
    「筋」を出して引分となりし時、これを優位として扱う。
  means:
    - {rank: C, effects: [{when: outcome, if: "stat == '筋' and value == 0", do: set, amount: 1}]}

# Author 5: wiki markup, with table rows.
- name: 重装甲
  page: |
    **重装甲
    |ランク|B|
    |分類|常時|
    |効果|ダメージ上限値+4。&br()ただし【敏】の数値-5。|
  means:
    - {rank: B, effects: [{when: cap, do: add, amount: 4}, {when: value, if: "stat == '敏'", do: add, amount: -5}]}
- name: 照準補助
  page: |
    **照準補助
    |ランク|C|
    |分類|任意（3回/日）|
    |効果|宣言した手の数値を+5する。|
    |備考|左目の義眼に仕込まれた測距儀。雨の日は曇る。|
  means:
    - {rank: C, use: declared, limit: {day: 3}, effects: [{when: value, do: add, amount: 5}]}
- name: 市街戦教練
  page: |
    **市街戦教練
    |ランク|B|
    |分類|常時|
    |効果|フィールド【市街地】では基礎勝率+10%。それ以外のフィールドでは基礎勝率-5%。|
  means:
    - {rank: B, effects: [{when: base_rate, if: "field('市街地')", do: add, amount: 10}, {when: base_rate, if: "not field('市街地')", do: add, amount: -5}]}
- name: 自己修復機構
  page: |
    **自己修復機構
    |ランク|C|
    |分類|常時|
    |効果|各ラウンドの開始時、自身のダメージを1回復する。|
  means:
    - {rank: C, effects: [{when: round_start, do: heal, amount: 1}]}
- name: 六連装徹甲砲
  page: |
    **六連装徹甲砲
    |ランク|B+|
    |種別|宝具|
    |分類|任意|
    |効果|【砲弾】を1消費して使用。宣言した手で優位を取った場合、与えるダメージ+2。&br()【砲弾】は初期値6・最大6で、日付が変わると全て補充される。|
  counters: {砲弾: {start: 6, max: 6}}
  means:
    - {rank: B+, kind: 宝具, use: declared, cost: {砲弾: 1}, effects: [{when: hit, if: won, do: add, amount: 2}]}
- name: 妨害電波
  page: |
    **妨害電波
    |ランク|A|
    |分類|常時|
    |効果|敵陣のスキル「千里眼」「直感」を無効にする。|
    |備考|近所のラジオも巻き添えになる。|
  means:
    - {rank: A, effects: [{when: always, do: ignore, match: {name: [千里眼, 直感]}}]}
- name: 対魔術被膜
  page: |
    **対魔術被膜
    |ランク|C|
    |分類|常時|
    |効果|相手が【魔】を選択した手では、相手の数値を-5する。また、その手で自身が受けるダメージを1軽減する。|
  means:
    - {rank: C, effects: [{when: value, target: foe, if: "foe_stat == '魔'", do: add, amount: -5}, {when: hit_taken, if: "foe_stat == '魔'", do: add, amount: -1}]}
- name: 戦果解析
  page: |
    **戦果解析
    |ランク|B|
    |分類|常時|
    |効果|そのラウンドで取った優位の数×3%を勝率補正に加える。|
  means:
    - {rank: B, effects: [{when: bonus_rate, do: add, amount: "wins * 3"}]}
- name: 炉心暴走
  page: |
    **炉心暴走
    |ランク|A|
    |分類|任意（1回/戦闘）|
    |効果|使用したラウンドの基礎勝率+30%。そのラウンドの終了時、自身は3ダメージを受ける。|
    |備考|設計者は「絶対に押すな」と書いた札を貼っていた。|
  means:
    - {rank: A, use: declared, limit: {battle: 1}, effects: [{when: base_rate, do: add, amount: 30}, {when: round_end, target: self, do: damage, amount: 3}]}
- name: 増設腕
  page: |
    **増設腕
    |ランク|D|
    |分類|常時|
    |効果|同一タイミングに任意使用の宝具を2つまで使用できる。|
  means:
    - {rank: D, effects: [{when: noble_limit, do: set, amount: 2}]}
    - {rank: D, effects: [{when: noble_limit, do: add, amount: 1}]}

# Author 6: a GM's terse notes, with arrows and short forms.
- name: 先の先
  page: |
    先の先 B：各セット1手目→数値+5
  means:
    - {rank: B, effects: [{when: value, if: "hand == 1", do: add, amount: 5}]}
- name: 吸血
  page: |
    吸血 C：筋で優位→自分のダメージ1回復
  means:
    - {rank: C, effects: [{when: compared, if: "won and stat == '筋'", target: self, do: heal, amount: 1}]}
- name: 威圧
  page: |
    威圧 B：敵基礎勝率-10%（敵メインが自分よりLv低い時のみ）
  means:
    - {rank: B, effects: [{when: base_rate, target: foe, if: "foe.level < self.level", do: add, amount: -10}]}
- name: 縮地
  page: |
    縮地 A：任意/1日2回　使った手が敏なら数値+15
  means:
    - {rank: A, use: declared, limit: {day: 2}, effects: [{when: value, if: "stat == '敏'", do: add, amount: 15}]}
- name: 病弱
  page: |
    病弱 D：ダメ上限-3、離脱判定-10%
    ※デメリットスキル。季節の変わり目はだいたい寝てる
  means:
    - {rank: D, effects: [{when: cap, do: add, amount: -3}, {when: retreat_rate, do: add, amount: -10}]}
- name: 見切り
  page: |
    見切り B：劣位時、30%の確率でその手の被ダメ0
  means:
    - {rank: B, effects: [{when: hit_taken, if: "lost and chance(30)", do: set, amount: 0}]}
- name: 連携
  page: |
    連携 C：味方と組んでると勝率ちょい上乗せ（5〜15%、相性見てこっちで決める）
  open: The amount is the GM's own pick within a range, and which rate it goes to is not said.
- name: 追い討ち
  page: |
    追い討ち C：敵メインが軽傷以上→勝率補正+10%、重傷なら代わりに+20%
  means:
    - {rank: C, effects: [{when: bonus_rate, if: "foe.wounds >= 1", do: add, amount: "20 if foe.wounds >= 2 else 10"}]}
- name: 一匹狼
  page: |
    一匹狼 B：自陣が自分1人だけの時、基礎勝率+15%
    群れるのが嫌い。というか誘われない
  means:
    - {rank: B, effects: [{when: base_rate, if: "self.members == 1", do: add, amount: 15}]}
- name: 怪力
  page: |
    怪力 B：筋1ランクUP。ただし魔は1ランクDOWN
  means:
    - {rank: B, effects: [{when: rank, if: "stat == '筋'", do: add, amount: 1}, {when: rank, if: "stat == '魔'", do: add, amount: -1}]}
    - {rank: B, effects: [{when: value, if: "stat == '筋'", do: add, amount: 5}, {when: value, if: "stat == '魔'", do: add, amount: -5}]}

# Author 7: a player who submits Servants, story first, with the rules inside it.
- name: 灯台守の孤独
  page: |
    『灯台守の孤独』
    ランク：B
    四十年、嵐の夜も彼は一人で火を守り続けた。待つことにかけて彼の右に出る者はいない。
    戦いが長引くほどその眼は冴えてゆき、現在のラウンド数×5%が基礎勝率に上乗せされる（最大25%）。
  means:
    - {rank: B, effects: [{when: base_rate, do: add, amount: "min(25, round * 5)"}]}
- name: 蠍の口づけ
  page: |
    『蠍の口づけ』
    ランク：B
    宮廷で彼女に微笑みかけられた者は、翌朝には冷たくなっていた。
    敏で優位を取るたびに、敵メインへ「毒」を1つ付与する。ラウンド終了時、敵メインは
    自分に付いている「毒」の数だけダメージを受ける。
  means:
    - {rank: B, effects: [{when: compared, if: "won and stat == '敏'", target: foe, do: status, name: 毒, amount: 1}, {when: round_end, if: "foe.status('毒') > 0", target: foe, do: damage, amount: "foe.status('毒')"}]}
- name: 沈まぬ日輪の戦車
  page: |
    『沈まぬ日輪の戦車（ソル・インウィクタ）』
    ランク：A+　種別：対軍宝具　レンジ：2～50　最大捕捉：300人
    四頭の火の馬に曳かせた黄金の戦車。彼が手綱を握っていた間、帝国に夜は来なかったという。
    1日1回、真名を解放することで敵メインに1d6点のダメージを与える。さらにそのラウンドの基礎勝率を20%上昇させる。
  means:
    - {rank: A+, kind: 宝具, use: declared, limit: {day: 1}, effects: [{when: declared, target: foe, do: damage, amount: 1d6}, {when: base_rate, do: add, amount: 20}]}
- name: 雪国育ち
  page: |
    『雪国育ち』
    ランク：C
    腰まで埋まる雪の中を毎日学校へ通った足腰は伊達ではなく、「雪原」のフィールドで戦う時には敏と耐の数値がそれぞれ5%高くなる。ただし暑いのは苦手で、夏場はよく愚痴をこぼしている。
  means:
    - {rank: C, effects: [{when: value, if: "field('雪原') and stat in ['敏', '耐']", do: add, amount: 5}]}
- name: 贋作師の指先
  page: |
    『贋作師の指先』
    ランク：B
    本物より本物らしい、と鑑定家たちは口を揃えた。
    1戦闘に1回使用可能。敵メインの持つBランク以下の宝具をひとつ写し取り、その戦闘が終わるまで自分のものとして使える。
  means:
    - {rank: B, use: declared, limit: {battle: 1}, effects: [{when: declared, do: copy, match: {kind: 宝具, rank_up_to: B}, amount: 1, lasts: battle}]}
- name: 喝采を糧に
  page: |
    『喝采を糧に』
    ランク：A
    舞台に生まれ、舞台で死んだ女優の魂。全ステータスの数値に+5%の補正がかかる。
    けれど客席が空では、幕は上がらない。誰かが見惚れてくれている間だけの魔法なのだ。
  open: The closing lines make it depend on someone watching in admiration, which only the GM can judge.
- name: 敗軍の将
  page: |
    『敗軍の将』
    ランク：C
    生涯に十一度敗れ、十一度とも兵を故郷へ連れ帰った。負け方を知っているというのも才能である。
    戦闘結果で敗北したラウンドでは、そのラウンドに受けるダメージの合計が2点少なくなる。また、離脱判定の成功率が15%上がる。こちらは勝ち負けに関係なくいつでも有効。
  means:
    - {rank: C, effects: [{when: round_damage, if: "not won", do: add, amount: -2}, {when: retreat_rate, do: add, amount: 15}]}
- name: 母の縫った守り袋
  page: |
    『母の縫った守り袋』
    ランク：E
    中に何が入っているのか、彼は最後まで確かめなかった。
    一度の戦力比較で受けるダメージは、どんなに大きくても2点までに抑えられる。この効果は無効化も封印もされない。
  means:
    - {rank: E, unstoppable: true, effects: [{when: hit_taken, do: at_most, amount: 2}]}
- name: 道連れの錨
  page: |
    『道連れの錨』
    ランク：B
    船と運命を共にした提督は、敵の旗艦に鎖を絡めてから沈んだ。
    自身が行動不能になる時、敵のメインに即座に3点のダメージを与える。
    海の底では、今も二隻が並んで眠っている。
  means:
    - {rank: B, effects: [{when: falling, target: foe, do: wound, amount: 3}]}
    - {rank: B, effects: [{when: falling, target: foe, do: damage, amount: 3}]}
- name: 無垢なる騎士
  page: |
    『無垢なる騎士』
    ランク：A
    その白い外套には、泥はね一つ付いたことがない。自身の受けているダメージが0である限り、彼の陣営は
    勝率補正に15%のボーナスを受け取る。
  means:
    - {rank: A, effects: [{when: bonus_rate, if: "self.damage == 0", do: add, amount: 15}]}
    - {rank: A, effects: [{when: bonus_rate, if: "self.damage == 0 and self.pending == 0", do: add, amount: 15}]}

# Author 8: from tabletop games, with a line of fields under each heading.
- name: シールドバッシュ
  page: |
    ▼シールドバッシュ［C］
    タイミング：常時／対象：自身／制限：なし
    あなたが【耐】で優位を得た時、敵メインに追加で1点のダメージを与える。
  means:
    - {rank: C, effects: [{when: compared, if: "won and stat == '耐'", target: foe, do: damage, amount: 1}]}
    - {rank: C, effects: [{when: hit, if: "won and stat == '耐'", do: add, amount: 1}]}
- name: ウォークライ
  page: |
    ▼ウォークライ［B］
    タイミング：ステータス選択時／対象：自身／制限：1戦闘1回
    雄叫びで己を奮い立たせる特技。使用したラウンドを含めて2ラウンドの間、あなたの【筋】の数値に+5する。
  means:
    - {rank: B, use: declared, limit: {battle: 1}, lasts: 2, effects: [{when: value, if: "stat == '筋'", do: add, amount: 5}]}
- name: オーバーロード
  page: |
    ▼オーバーロード［A］
    タイミング：ステータス選択時／対象：自身／代償：令呪1画
    このラウンドの最終勝率に+30%する。
  means:
    - {rank: A, use: declared, cost: {令呪: 1}, effects: [{when: final_rate, do: add, amount: 30}]}
- name: ブレッシング
  page: |
    ▼ブレッシング［B］
    タイミング：常時／対象：味方メイン／制限：サブ配置時のみ
    祈りによって仲間を守る特技。対象のダメージ上限値を+2する。
  means:
    - {rank: B, position: [sub], effects: [{when: cap, target: ally, do: add, amount: 2}]}
- name: カースブレード
  page: |
    ▼カースブレード［B］
    タイミング：常時／対象：敵メイン／制限：なし
    対象が効果によって受ける回復の量を0にする。この刃で付けられた傷は、決して塞がらない。
  means:
    - {rank: B, effects: [{when: healing, target: foe, do: set, amount: 0}]}
- name: パリィ
  page: |
    ▼パリィ［C］
    タイミング：ステータス選択時／対象：自身／制限：1日2回
    指定した手の結果が劣位だった場合、それを引分に変更する。ただし、相手が【魔】を出していた場合は変更できない。
  means:
    - {rank: C, use: declared, limit: {day: 2}, effects: [{when: outcome, if: "value == -1 and foe_stat != '魔'", do: set, amount: 0}]}
- name: クリティカル
  page: |
    ▼クリティカル［B］
    タイミング：常時／対象：自身／制限：なし
    あなたが15以上の差をつけて優位を得た時、その比較で与えるダメージを2倍にする。
  means:
    - {rank: B, effects: [{when: hit, if: "won and difference >= 15", do: multiply, amount: 2}]}
- name: スニーク
  page: |
    ▼スニーク［B］
    タイミング：常時／対象：自身／制限：なし
    物陰から物陰へ渡り歩く特技。第1ラウンドの基礎勝率に+10%する。フィールドが「夜」であれば、さらに+10%する（これも第1ラウンドのみ）。
  means:
    - {rank: B, effects: [{when: base_rate, if: "round == 1", do: add, amount: 10}, {when: base_rate, if: "round == 1 and field('夜')", do: add, amount: 10}]}
- name: タイムリープ
  page: |
    ▼タイムリープ［EX］
    タイミング：敗北確定時／対象：場面／制限：1日1回
    戦闘を開始時点まで巻き戻す。ダメージと使用回数はこの特技を除いて全て元に戻るが、あなたは記憶を持ち越す。
  open: The language cannot rewind a battle to its start.
- name: アンチマジック
  page: |
    ▼アンチマジック［A］
    タイミング：戦闘開始時（自動）／対象：敵メイン／制限：なし
    対象が持つ「種別：魔術」のスキルを、戦闘終了まで全て封印する。
  means:
    - {rank: A, effects: [{when: battle_start, target: foe, do: seal, match: {kind: 魔術}, lasts: battle}]}

# Author 9: ○ headings, an encyclopedia's voice, passive verbs, short wrapped lines.
- name: 軍師の采配
  page: |
    ○軍師の采配：Ａ
    　盤上を見るように戦場を見渡す才。
    　自陣の参戦人数が敵陣より多い場合、
    　基礎勝率が１５％引き上げられる。
  means:
    - {rank: A, effects: [{when: base_rate, if: "self.members > foe.members", do: add, amount: 15}]}
- name: 狂奔
  page: |
    ○狂奔：Ｂ
    　理性と引き換えに得た膂力。
    　「筋」「耐」「敏」の数値にそれぞれ５％が加算される。
    　ただし、戦力の劣位となった際に受けるダメージは
    　１点増加する。
  means:
    - {rank: B, effects: [{when: value, if: "stat in ['筋', '耐', '敏']", do: add, amount: 5}, {when: hit_taken, if: lost, do: add, amount: 1}]}
- name: 竜鱗
  page: |
    ○竜鱗：Ａ
    　ラウンドごとに自身が受ける合計ダメージは半分（端数
    　切り上げ）にされる。
    　ただし、敵のメインが「竜殺し」の特性を持つ場合、
    　この効果は発揮されない。
  means:
    - {rank: A, effects: [{when: round_damage, if: "not foe.has('竜殺し')", do: multiply, amount: "1 / 2"}]}
- name: 凶兆
  page: |
    ○凶兆：Ｃ
    　彼が訪れた国は、三年のうちに必ず傾いた。
    　敵陣の最終勝率は１０％低下させられる。
    　本人に悪気がない場合がほとんどである。
  means:
    - {rank: C, effects: [{when: final_rate, target: foe, do: add, amount: -10}]}
- name: 理を裏返す秤
  page: |
    ○理を裏返す秤：Ｂ＋
    　種別：宝具　タイプ：任意使用（１日１回）
    　罪の重い側が浮き上がるという、壊れた天秤。
    　使用された手の比較は、数値に関わらず
    　自陣の戦力の優位として扱われる。
  means:
    - {rank: B+, kind: 宝具, use: declared, limit: {day: 1}, effects: [{when: outcome, do: set, amount: 1}]}
- name: 聖者の衣
  page: |
    ○聖者の衣：Ｂ
    　敵陣から自陣へ向けられる効果は、それがＣランク以下の
    　ものであれば無効とされる。
    　ただし、宝具によるものは防がれない。
  means:
    - {rank: B, effects: [{when: always, do: ignore, match: {hostile: true, rank_up_to: C, except: {kind: 宝具}}}]}
- name: 写し身の剣
  page: |
    ○写し身の剣：Ｃ
    　相手の流儀をその場で真似て、半歩先を行く剣技。
    　敵と同じステータスが選択された比較では、
    　自身の数値に８％の補正が与えられる。
  means:
    - {rank: C, effects: [{when: value, if: "stat == foe_stat", do: add, amount: 8}]}
- name: 天運
  page: |
    ○天運：Ｂ
    　自身の「運」のランクが敵のメインを上回っている場合、
    　基礎勝率に１０％が加えられる。
    　また、運の高低を問わず、最終勝率が１０％を
    　下回ることはない。
  means:
    - {rank: B, effects: [{when: base_rate, if: "self.rank('運') > foe.rank('運')", do: add, amount: 10}, {when: rate_floor, do: at_least, amount: 10}]}
    - {rank: B, effects: [{when: base_rate, if: "self.rank('運') > foe.rank('運')", do: add, amount: 10}, {when: final_rate, do: at_least, amount: 10}]}
- name: 王の器
  page: |
    ○王の器：Ａ
    　人の上に立つべく生まれた者の威風。
    　格下と見なされる相手との戦闘では、受けるダメージが
    　大幅に軽減される。
  open: Neither who counts as beneath him nor the size of the reduction is given.
- name: 瘴気の庭
  page: |
    ○瘴気の庭：Ｂ
    　各ラウンドの終了時、敵陣の全員に１点のダメージが
    　与えられる。
    　彼女の歩いた跡には、百年の間、草も生えなかった。
  means:
    - {rank: B, effects: [{when: round_end, target: foes, do: damage, amount: 1}]}

# Author 10: from card games, with numbered clauses and a quotation for flavour.
- name: 紅蓮の闘気
  page: |
    ◆紅蓮の闘気〈ランクB〉
    ①：自分が優位になる度に、自分は「闘気」を1つ得る。
    ②：自分の基礎勝率は、「闘気」1つにつき2%アップする。
  means:
    - {rank: B, effects: [{when: compared, if: won, target: self, do: status, name: 闘気, amount: 1}, {when: base_rate, do: add, amount: "self.status('闘気') * 2"}]}
- name: 氷結の魔眼
  page: |
    ◆氷結の魔眼〈ランクA〉
    このスキルは1日に1度しか発動できない。
    ①：ステータス選択時に発動できる。このラウンドの終わりまで、相手の「敏」の数値は10ダウンする。
    ――「動くな、とは言っていないわ」
  means:
    - {rank: A, use: declared, limit: {day: 1}, lasts: round, effects: [{when: value, target: foe, if: "foe_stat == '敏'", do: add, amount: -10}]}
- name: 逆境の切り札
  page: |
    ◆逆境の切り札〈ランクC〉
    ①：このラウンドの劣位が4回以上の場合に適用する。自分の勝率補正は25%アップする。
  means:
    - {rank: C, effects: [{when: bonus_rate, if: "losses >= 4", do: add, amount: 25}]}
- name: 鉄壁の陣
  page: |
    ◆鉄壁の陣〈ランクB〉
    ①：自分の「耐」の数値は5アップする。
    ②：自分は引分によるダメージを受けない。
  means:
    - {rank: B, effects: [{when: value, if: "stat == '耐'", do: add, amount: 5}, {when: hit_taken, if: drew, do: set, amount: 0}]}
- name: 三枚の護符
  page: |
    ◆三枚の護符〈ランクC〉
    このスキルは聖杯戦争を通して3度まで発動でき、回数は回復しない。
    ①：手を1つ指定して発動できる。その手で自分が受けるダメージは0になる。
    ――「山になれ、川になれ」
  means:
    - {rank: C, use: declared, limit: {ever: 3}, effects: [{when: hit_taken, do: set, amount: 0}]}
- name: 破邪の光剣
  page: |
    ◆破邪の光剣〈ランクA・宝具〉
    ①：相手メインが「魔性」を持つ場合、自分が出す全ての手の数値は5アップする。
    ②：この宝具の効果は、相手の効果では無効化されず、封印もされない。
  means:
    - {rank: A, kind: 宝具, unstoppable: true, effects: [{when: value, if: "foe.has('魔性')", do: add, amount: 5}]}
- name: 禊の泉
  page: |
    ◆禊の泉〈ランクC〉
    ①：ラウンド開始時に必ず発動する。自分の状態異常を全て取り除く。さらに自分が重傷なら、自分のダメージを2回復する。
  means:
    - {rank: C, effects: [{when: round_start, target: self, do: clear}, {when: round_start, if: "self.wounds >= 2", target: self, do: heal, amount: 2}]}
- name: 後半の追い込み
  page: |
    ◆後半の追い込み〈ランクD〉
    ①：各ラウンドの2セット目の間、自分の「敏」「魔」の数値は4アップする。
    ――「ここまでは準備運動だ」
  means:
    - {rank: D, effects: [{when: value, if: "set == 2 and stat in ['敏', '魔']", do: add, amount: 4}]}
- name: 変幻の型
  page: |
    ◆変幻の型〈ランクB〉
    このスキルは1戦闘に2度まで発動できる。
    ①：「筋」「耐」「敏」「魔」から1つを宣言して発動できる。このラウンドの間、宣言したステータスの自分の数値は6アップする。
  means:
    - {rank: B, use: declared, limit: {battle: 2}, choices: [筋, 耐, 敏, 魔], lasts: round, effects: [{when: value, if: "stat == choice", do: add, amount: 6}]}
- name: 勝者の取り立て
  page: |
    ◆勝者の取り立て〈ランクB〉
    ①：自分が戦闘結果に勝利したラウンドの終了時に必ず発動する。相手メインに2ダメージを与える。
    ②：自分が戦闘結果に敗北したラウンドの終了時に必ず発動する。自分は1ダメージを受ける。
    ――「賭け金は置いていきな」
  means:
    - {rank: B, effects: [{when: round_end, if: won, target: foe, do: damage, amount: 2}, {when: round_end, if: lost, target: self, do: damage, amount: 1}]}
