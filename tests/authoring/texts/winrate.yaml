# Texts of the win-rate family. `|` parts the heading's terms from the text. All are invented, and model-labelled.
rules:
  three-pick:
    # The rate
    戦闘時、敵陣に「－１０％」のペナルティを与える。: &foes
      effects: [{when: base_rate, target: foe, do: add, amount: -10}]
    対象：敵陣|勝率－１０％。: *foes
    タイミング：セットアップ|現代の術では傷一つ付かない。敵陣の勝率を１０％下げる。: *foes
    タイミング：バトル|消費魔力：20|自陣の勝率に＋３０％。:
      {use: declared, cost: {魔力: 20}, effects: [{when: final_rate, do: add, amount: 30}]}
    自陣の勝率が４０％未満なら、勝率＋５％。:
      effects: [{when: final_rate, if: value < 40, do: add, amount: 5}]
    全て劣位でも、最終勝率は最低１５％になる。:
      effects: [{when: rate_floor, do: at_least, amount: 15}]
    タイミング：常時|勝率を＋（自身の【運】÷５）％する。:
      effects: [{when: base_rate, do: add, amount: self.stat('運') / 5}]
    魔力を５消費するごとに勝率＋３％（最大４回）。:
      {use: declared, cost: {魔力: 5}, stacks: 4, effects: [{when: base_rate, do: add, amount: 3}]}
    敵陣の勝率を２０％下げる（最低５％）。: &floored
      effects: [{when: final_rate, target: foe, do: add, amount: "-(min(max(0, value - 5), 20))"}]
    敵陣の勝率を２０％下げる。ただし勝率は５％未満にならない。: *floored
    敵陣の勝率を２０％下げる。この効果で勝率は５％未満にならない。: *floored
    # Stats
    比較するステータスが【宝】でない場合、戦力＋５。:
      effects: [{when: value, if: stat != '宝', do: add, amount: 5}]
    自身の筋力と魔力を１ランク上げる。:
      effects: [{when: stat, if: stat == '筋' or stat == '魔', do: add, amount: 10}]
    【敏】か【運】の比較で、自陣の戦力に＋５。:
      effects: [{when: value, if: stat == '敏' or stat == '運', do: add, amount: 5}]
    相手が選んだ能力値を－５する。:
      effects: [{when: value, if: foe_picked, target: foe, do: add, amount: -5}]
    抽選で決まったステータスに＋５。:
      effects: [{when: value, if: not (picked or foe_picked), do: add, amount: 5}]
    【耐】の代わりに【運】を用いて比較する。:
      effects: [{when: own_value, if: stat == '耐', do: set, amount: self.stat('運')}]
    特徴「獣」を持つ相手に対しては、自身の【敏】が＋５される。:
      effects: [{when: stat, if: foe.has('獣') and stat == '敏', do: add, amount: 5}]
    敵の【敏】を１５下げる（最低５）。:
      effects: [{when: stat, if: stat == '敏', target: foe, do: add, amount: "-(min(max(0, value - 5), 15))"}]
    相手の宝具の効果で勝率が減少することはない。: &unmoved
      effects: [{when: always, do: ignore, match: {kind: 宝具, hostile: true, when: [base_rate, final_rate]}}]
    自陣の勝率は敵の宝具によって下げられない。: *unmoved
    # How many fight
    相手の参戦者がメインだけの時、勝率＋５％。: &lone_foe
      effects: [{when: base_rate, if: foe.members == 1, do: add, amount: 5}]
    敵側がメイン１騎で戦う場合、勝率＋５％。: *lone_foe
    自陣がメインだけで戦う場合、勝率＋５％。: &alone
      effects: [{when: base_rate, if: self.members == 1, do: add, amount: 5}]
    メイン１人で戦う場合、勝率＋５％。: *alone
    自分以外に味方がいない場合、勝率＋５％。: *alone
    一対一の戦闘では勝率＋５％。: &duel
      effects: [{when: base_rate, if: self.members == 1 and foe.members == 1, do: add, amount: 5}]
    双方がメインのみの場合、勝率＋５％。: *duel
    お互いにサブがいない場合、勝率＋５％。:
      effects: [{when: base_rate, if: not self.has_sub and not foe.has_sub, do: add, amount: 5}]
    サブなしで戦う場合、勝率＋５％。:
      effects: [{when: base_rate, if: not self.has_sub, do: add, amount: 5}]
    数的不利の場合、勝率＋５％。:
      effects: [{when: base_rate, if: self.members < foe.members, do: add, amount: 5}]
    敵が３人以上なら勝率＋９％、２人なら＋５％。:
      effects:
        - {when: base_rate, if: foe.members >= 3, do: add, amount: 9}
        - {when: base_rate, if: foe.members == 2, do: add, amount: 5}
    敵陣の参戦者１人につき勝率＋５％。:
      effects: [{when: base_rate, do: add, amount: 5 * foe.members}]
    # Comparisons
    【運】の比較では劣位にならず、下回っていても引き分けとなる。:
      effects: [{when: outcome, if: stat == '運', do: at_least, amount: 引分}]
    差が５以下の劣位は引き分けにする。:
      effects: [{when: outcome, if: abs(difference) <= 5, do: at_least, amount: 引分}]
    優位がちょうど１つなら勝率＋５％。:
      effects: [{when: base_rate, if: wins == 1, do: add, amount: 5}]
    全敗した時、勝率＋２５％。:
      effects: [{when: base_rate, if: losses == 3, do: add, amount: 25}]
    ２勝以上していれば勝率＋５％。:
      effects: [{when: base_rate, if: wins >= 2, do: add, amount: 5}]
    【敏】の比較で優位か引き分けなら、敵のＬＰを１減らす。:
      effects: [{when: result, if: won and stat == '敏' or drew and stat == '敏', do: damage, amount: 1}]
    # The roll, defeat and retreat
    消費魔力：15|勝敗判定に失敗しても、２回まで振り直せる。:
      {use: declared, cost: {魔力: 15}, effects: [{when: rerolls, do: add, amount: 2}]}
    敗北しても、１日に１度だけ令呪を使わずに撤退できる。:
      {limit: {day: 1}, effects: [{when: survives, do: set, amount: 1}]}
    敵陣は令呪を使わない限り逃走できない。: &barred
      effects: [{when: can_retreat, target: foe, do: set, amount: 0}]
    敵の令呪によらない撤退を封じる。: *barred
    敵陣は令呪でしか逃走できない。: *barred
    敵陣は撤退できない（令呪による撤退は可能）。: *barred
    敵陣は撤退できない。ただし令呪を使用した場合は除く。: *barred
    敵が令呪で撤退する場合、追加で１画消費しなければならない。:
      effects: [{when: escape_cost, target: foe, do: add, amount: 1}]
    タイミング：クリンナップ|撤退に必要な令呪が１画少なくなる（最低１）。:
      effects: [{when: escape_cost, do: add, amount: "-(min(max(0, value - 1), 1))"}]
    タイミング：離脱時|逃走判定に＋１５％。:
      effects: [{when: retreat_rate, do: add, amount: 15}]
    フィールドが「霊地」の間、自分のスキル・宝具は使用回数が減らない。:
      effects: [{when: use_cost, if: field('霊地'), do: set, amount: 0}]
    # Circumstances and use
    自分の工房で戦う場合、勝率＋５％。:
      effects: [{when: base_rate, if: switch('自分の工房で戦う'), do: add, amount: 5}]
    敵陣にサブがいる場合、勝率＋５％。:
      effects: [{when: base_rate, if: foe.has_sub, do: add, amount: 5}]
    任意発動|勝率＋５％。使用した札は消滅する。:
      {use: declared, limit: {ever: 1}, effects: [{when: base_rate, do: add, amount: 5}]}
    タイミング：クリンナップ|自身のＭＰを５回復する。:
      effects: [{when: cleanup, do: count, amount: 5, name: MP}]
  one-by-one:
    ラウンドに負けて失うＬＰを１減らす。:
      effects: [{when: lp_loss, do: add, amount: -1}]
    勝利時に与えるＬＰダメージ＋１。:
      effects: [{when: lp_loss, target: foe, do: add, amount: 1}]
    毎ラウンド、魔力を５回復する。:
      effects: [{when: cleanup, do: count, amount: 5, name: 魔力}]
    ＬＰが１減るごとに勝率＋５％。:
      effects: [{when: base_rate, do: add, amount: 5 * (self.max_lp - self.lp)}]
    第２ラウンドは勝率＋５％。そのラウンドに敗北した場合、失うＬＰが１増える。:
      effects:
        - {when: base_rate, if: round == 2, do: add, amount: 5}
        - {when: lp_loss, if: round == 2, do: add, amount: 1}
    １日１回|勝率＋５％。戦闘終了時、魔力を１０失う。:
      use: declared
      limit: {day: 1}
      effects:
        - {when: base_rate, do: add, amount: 5}
        - {when: battle_end, do: count, amount: -10, name: 魔力, lasts: battle}
    ２回目の比較で、自陣の戦力＋５。:
      effects: [{when: value, if: hand == 2, do: add, amount: 5}]
    任意発動|敵に「毒」を付与する。「毒」状態の敵はラウンド終了時にＬＰを１失う。:
      use: declared
      effects:
        - {when: declared, target: foe, do: status, name: 毒}
        - {when: cleanup, if: foe.status('毒'), do: damage, amount: 1, always: true}
asked:
  - 勝率に自身の【魔】のランクの２倍を加える。
  - タイミング：バトル|自身の【筋】を＋１０する。
  - タイミング：リザルト|比較を１つやり直す。
  - タイミング：リザルト|【筋】の比較を無効にする。
  - タイミング：バトル|消費魔力：30|眩い光で全てを焼く。
  - 勝率＋４０％。使用後、自身は消滅する。
  - 勝率＋４０％。次の戦闘には参加できない。
  - 敵陣の勝率へのプラス補正を半減する。
  - 離脱に失敗してもペナルティを受けない。
  - 【敏】を使用する際、その数値に＋１０％。
  - 敗北しても消滅しない。ただし魔力を３０失う。
  - 消費魔力：150|勝率＋５０％。
  - ステータスの差を２倍にする。
  - 戦闘のたびに勝率が５％上がる。
  - 優位を得る。
  - 【筋】と【耐】で優位を取った場合、勝率＋１０％。
  - 怒っている場合、勝率＋１０％。
  - 森の中でこそ、この技は冴える。勝率＋１０％。
  - 最大ＬＰ＋１。
  - 古い巻物を読み上げる。どうなるかはスレ主と相談する。
  - 詳細はＧＭが決める。勝率＋５％。
  - 道具を取り出す。効果は品によって異なる。
  - 他人の技を盗む。何を盗めるかはダイスで決定。
  - 使用ステータスに【魔】が含まれる場合、全ステータスに＋５。
  - 奇襲を受けた際のペナルティを無効化する。
  - 敵の【筋】をレベル差の分だけ下げる（最低５）。
  - 敵陣は令呪を使っても離脱できない。
  - 敵陣の勝率－１０％。ただし令呪を使用した場合は除く。
  - 勝率＋３％。いくつでも使える。
  - 自陣の勝率にかかるマイナス補正を１０％軽減する。
  - 全ての比較で優位を取れなかった場合、勝率－５％。
flavour:
  - タイミング：調査ターン|消費魔力：5|交渉判定に＋１０％。
  - タイミング：ゲーム開始時|霊地を１つ持って始める。
