# Conditions, each with the ability that it means. All are invented, and model-labelled.
ranked:
  # Sets, hands and rounds
  第２セットでは、数値＋４。:
    effects: [{when: value, if: "set == 2", do: add, amount: 4}]
  ラウンドの最初の手は数値＋４。:
    effects: [{when: value, if: "set == 1 and hand == 1", do: add, amount: 4}]
  １・３手目は数値＋４。:
    effects: [{when: value, if: "hand == 1 or hand == 3", do: add, amount: 4}]
  第２及び第３ラウンドは基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "round == 2 or round == 3", do: add, amount: 10}]
  ２～４ラウンド目は基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "round >= 2 and round <= 4", do: add, amount: 10}]
  ３ラウンド目より前は基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "round < 3", do: add, amount: 10}]
  第３ラウンドの開始時、敵に２点のダメージを与える。:
    effects: [{when: round_start, if: "round == 3", do: damage, amount: 2}]
  奇数ラウンドには【耐】の数値が、偶数ラウンドには【魔】の数値が、それぞれ４上がる。:
    effects:
      - {when: value, if: "round % 2 == 1 and stat == '耐'", do: add, amount: 4}
      - {when: value, if: "round % 2 == 0 and stat == '魔'", do: add, amount: 4}
  # Fields and traits
  フィールド「湿原」では基礎勝率＋１０％。それ以外の場所では－５％。:
    effects:
      - {when: base_rate, if: "field('湿原')", do: add, amount: 10}
      - {when: base_rate, if: "not field('湿原')", do: add, amount: -5}
  「浜」か「港」では基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "field('浜') or field('港')", do: add, amount: 10}]
  フィールドが「拠点」なら基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "field('拠点')", do: add, amount: 10}]
  敵が「王」及び「竜」の特性をともに持つなら、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "foe.has('王') and foe.has('竜')", do: add, amount: 10}]
  「鬼」を持つ者と相対する間、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "foe.has('鬼')", do: add, amount: 10}]
  〔獣〕特攻：基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "foe.has('獣')", do: add, amount: 10}]
  # Head counts, wounds, levels and ranks
  自陣に自分のほか誰もいないなら、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "self.members == 1", do: add, amount: 10}]
  敵も味方も１人ずつなら、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "self.members == 1 and foe.members == 1", do: add, amount: 10}]
  自陣２人以上なら基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "self.members >= 2", do: add, amount: 10}]
  味方メインが重傷なら、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "ally.wounds >= 2", do: add, amount: 10}]
  無傷または重傷の敵に対して、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "foe.damage == 0 or foe.wounds >= 2", do: add, amount: 10}]
  ダメージ上限まであと４点以下なら、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "self.remaining <= 4", do: add, amount: 10}]
  自身のレベルが敵のレベル以上なら、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "self.level >= foe.level", do: add, amount: 10}]
  敵レベル６０以上なら、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "foe.level >= 60", do: add, amount: 10}]
  自身の【敏】のランクが敵の【耐】のランクより高いなら、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "self.rank('敏') > foe.rank('耐')", do: add, amount: 10}]
  戦場にいる限り、基礎勝率＋１０％。:
    effects: [{when: base_rate, do: add, amount: 10}]
  # One hand
  敵の数値を１２以上上回った時、与えるダメージ＋１。:
    effects: [{when: hit, if: "difference >= 12", do: add, amount: 1}]
  １２以上の差をつけられた時、受けるダメージ＋１。:
    effects: [{when: hit_taken, if: "difference <= -12", do: add, amount: 1}]
  こちらも敵も【魔】を出した時、数値＋４。:
    effects: [{when: value, if: "stat == '魔' and foe_stat == '魔'", do: add, amount: 4}]
  敵が【敏】を出した手で優位を取ると、与えるダメージ＋１。:
    effects: [{when: hit, if: "won and foe_stat == '敏'", do: add, amount: 1}]
  敵が【筋】を出して劣位になった時、与えるダメージ＋１。:
    effects: [{when: hit, if: "won and foe_stat == '筋'", do: add, amount: 1}]
  【敏】で仕掛ける時、数値＋４。:
    effects: [{when: value, if: "stat == '敏'", do: add, amount: 4}]
  比較で３点以上のダメージを受ける時、そのダメージを１点減らす。:
    effects: [{when: hit_taken, if: "value >= 3", do: add, amount: -1}]
  # A round's tally and result, and the battle's
  引分の回数が３回以上なら、最終勝率＋５％。:
    effects: [{when: final_rate, if: "draws >= 3", do: add, amount: 5}]
  一度でも劣位になっていれば、最終勝率＋５％。:
    effects: [{when: final_rate, if: "losses >= 1", do: add, amount: 5}]
  優位が劣位より少なければ、最終勝率＋５％。:
    effects: [{when: final_rate, if: "wins < losses", do: add, amount: 5}]
  ６手すべてで優位なら、最終勝率＋５％。:
    effects: [{when: final_rate, if: "wins == 6", do: add, amount: 5}]
  また、戦闘結果に勝ったラウンドの終了時、ダメージを２点回復する。:
    effects: [{when: round_end, if: "won", do: heal, amount: 2}]
  戦闘に勝って終えたら、ダメージを２点回復する。:
    effects: [{when: battle_end, if: "won", do: heal, amount: 2}]
  # What is left to an earlier condition
  重傷の間、数値＋４。また、その間は基礎勝率＋１０％。:
    effects:
      - {when: value, if: "self.wounds >= 2", do: add, amount: 4}
      - {when: base_rate, if: "self.wounds >= 2", do: add, amount: 10}
  「鬼」の敵に対して基礎勝率＋１０％。また、その敵から受けるダメージは１点減る。:
    effects:
      - {when: base_rate, if: "foe.has('鬼')", do: add, amount: 10}
      - {when: hit_taken, if: "foe.has('鬼')", do: add, amount: -1}
  【耐】を出した時、数値＋４。その比較で劣位なら、受けるダメージ－１。:
    effects:
      - {when: value, if: "stat == '耐'", do: add, amount: 4}
      - {when: hit_taken, if: "stat == '耐' and lost", do: add, amount: -1}
  敵が無傷なら基礎勝率＋１０％、重傷なら＋２０％。:
    effects:
      - {when: base_rate, if: "foe.damage == 0", do: add, amount: 10}
      - {when: base_rate, if: "foe.wounds >= 2", do: add, amount: 20}
  敵のレベルが３０以下なら基礎勝率＋１０％。逆に６０以上なら－５％。:
    effects:
      - {when: base_rate, if: "foe.level <= 30", do: add, amount: 10}
      - {when: base_rate, if: "foe.level >= 60", do: add, amount: -5}
  敵のレベルが自分より高ければ基礎勝率＋１０％。自分より低ければ－５％。:
    effects:
      - {when: base_rate, if: "self.level < foe.level", do: add, amount: 10}
      - {when: base_rate, if: "self.level > foe.level", do: add, amount: -5}
  # A statement that begins before its condition
  基礎勝率はダメージ１点につき２％上がる。:
    effects: [{when: base_rate, do: add, amount: 2 * self.damage}]
  受けるダメージは、１手につき１点軽減される。:
    effects: [{when: hit_taken, do: add, amount: -1}]
  # Lists of cases
  軽傷でも重傷でもない間、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "not (self.wounds == 1 or self.wounds >= 2)", do: add, amount: 10}]
  引分以上なら、与えるダメージ＋１。:
    effects: [{when: hit, if: not lost, do: add, amount: 1}]
  ラウンド終了時、重傷なら３点回復する。軽傷なら１点回復する。:
    effects:
      - {when: round_end, if: self.wounds >= 2, do: heal, amount: 3}
      - {when: round_end, if: self.wounds == 1, do: heal, amount: 1}
  # Which occasion
  戦闘で最初に劣位になった時、受けるダメージを０にする。:
    limit: {battle: 1}
    effects: [{when: hit_taken, if: lost, do: set, amount: 0}]
  前のラウンドで敗北していたなら、基礎勝率＋１０％。:
    effects:
      - {when: round_end, if: lost, do: status, name: 技, lasts: 2}
      - {when: base_rate, if: "self.status('技')", do: add, amount: 10}
  # Whose hand it is
  【敏】に負けた時、受けるダメージ＋１。:
    effects: [{when: hit_taken, if: "lost and foe_stat == '敏'", do: add, amount: 1}]
  「鬼」の敵との比較で与えるダメージ＋１。:
    effects: [{when: hit, if: "foe.has('鬼')", do: add, amount: 1}]
  相性で有利な手では、数値＋４。:
    effects:
      - when: value
        if: >-
          (stat == '筋' and foe_stat == '魔') or (stat == '耐' and foe_stat == '敏')
          or (stat == '敏' and foe_stat == '筋') or (stat == '魔' and foe_stat == '耐')
        do: add
        amount: 4
  # A pause before the verb
  重傷なら、基礎勝率は、１０、上がる。:
    effects: [{when: base_rate, if: self.wounds >= 2, do: add, amount: 10}]
  # The hand that is met
  【敏】を出された時、数値＋４。:
    effects: [{when: value, if: "foe_stat == '敏'", do: add, amount: 4}]
  【敏】で来たら、こちらの数値＋４。:
    effects: [{when: value, if: "foe_stat == '敏'", do: add, amount: 4}]
  【敏】の攻撃を受けた時、受けるダメージ－１。:
    effects: [{when: hit_taken, if: "foe_stat == '敏'", do: add, amount: -1}]
  【敏】で受けた時、数値＋４。:
    effects: [{when: value, if: "stat == '敏'", do: add, amount: 4}]
  【敏】に【耐】をぶつけた時、数値＋４。:
    effects: [{when: value, if: "foe_stat == '敏' and stat == '耐'", do: add, amount: 4}]
  自身が【敏】の手に負けた時、受けるダメージ＋１。:
    effects: [{when: hit_taken, if: "lost and foe_stat == '敏'", do: add, amount: 1}]
  【耐】vs【敏】の手では、数値＋４。:
    effects: [{when: value, if: "stat == '耐' and foe_stat == '敏'", do: add, amount: 4}]
  # Who is ahead
  レベルで上回られている間、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: self.level < foe.level, do: add, amount: 10}]
  自分が格上なら、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: self.level > foe.level, do: add, amount: 10}]
  優位を４回取られた場合、最終勝率＋１０％。:
    effects: [{when: final_rate, if: losses >= 4, do: add, amount: 10}]
  敵から４点以上ダメージを受けている間、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: self.damage >= 4, do: add, amount: 10}]
  敵が無傷かつレベル４０以上なら、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: foe.damage == 0 and foe.level >= 40, do: add, amount: 10}]
  # Denials, exceptions and alternatives
  敵が【敏】を出さなかった手で優位なら、与えるダメージ＋１。:
    effects: [{when: hit, if: "won and foe_stat != '敏'", do: add, amount: 1}]
  敵が「鬼」の場合を除き、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "not foe.has('鬼')", do: add, amount: 10}]
  無傷であるか、敵が「鬼」なら、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "self.damage == 0 or foe.has('鬼')", do: add, amount: 10}]
  負けても引き分けても、受けるダメージ－１。:
    effects: [{when: hit_taken, if: lost or drew, do: add, amount: -1}]
  ２手目までは数値＋４。:
    effects: [{when: value, if: hand <= 2, do: add, amount: 4}]
  ２手目から数値＋４。:
    effects: [{when: value, if: hand >= 2, do: add, amount: 4}]
  # What goes on from an earlier condition
  「沼」では、優位なら与えるダメージ＋１、劣位なら受けるダメージ－１。:
    effects:
      - {when: hit, if: "field('沼') and won", do: add, amount: 1}
      - {when: hit_taken, if: "field('沼') and lost", do: add, amount: -1}
  【敏】を出したら数値＋４、その手で勝てば与えるダメージ＋１。:
    effects:
      - {when: value, if: "stat == '敏'", do: add, amount: 4}
      - {when: hit, if: "stat == '敏' and won", do: add, amount: 1}
  重傷の間、基礎勝率＋１０％。同時に、最終勝率＋５％。:
    effects:
      - {when: base_rate, if: self.wounds >= 2, do: add, amount: 10}
      - {when: final_rate, if: self.wounds >= 2, do: add, amount: 5}
  戦闘開始時に無傷なら、基礎勝率＋１０％。:
    effects:
      - {when: battle_start, if: self.damage == 0, do: status, name: 技}
      - {when: base_rate, if: "self.status('技')", do: add, amount: 10}
  ２ラウンド目は数値＋４。また同ラウンド中、基礎勝率＋１０％。:
    effects:
      - {when: value, if: round == 2, do: add, amount: 4}
      - {when: base_rate, if: round == 2, do: add, amount: 10}
  基礎勝率＋１０％。これが効くのは無傷の間だけ。:
    effects: [{when: base_rate, if: self.damage == 0, do: add, amount: 10}]
  軽傷なら５％、重傷なら１０％を基礎勝率に加える。:
    effects:
      - {when: base_rate, if: self.wounds == 1, do: add, amount: 5}
      - {when: base_rate, if: self.wounds >= 2, do: add, amount: 10}
  # Where a side's description begins
  単独で格上の敵と戦う時、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: self.members == 1 and self.level < foe.level, do: add, amount: 10}]
  【敏】で重傷の敵に勝った時、与えるダメージ＋１。:
    effects: [{when: hit, if: "stat == '敏' and foe.wounds >= 2 and won", do: add, amount: 1}]
  １人で複数を相手にする時、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: self.members == 1 and foe.members >= 2, do: add, amount: 10}]
  重傷の味方が受けるダメージ－１。:
    effects: [{when: hit_taken, if: ally.wounds >= 2, target: ally, do: add, amount: -1}]
  # Tiers
  ダメージが２点以上なら基礎勝率＋５％、４点以上なら＋１５％。:
    effects:
      - {when: base_rate, if: self.damage >= 2 and not self.damage >= 4, do: add, amount: 5}
      - {when: base_rate, if: self.damage >= 4, do: add, amount: 15}
  負傷していれば基礎勝率＋５％。重傷ならさらに基礎勝率＋１５％。:
    effects:
      - {when: base_rate, if: self.wounds >= 1, do: add, amount: 5}
      - {when: base_rate, if: self.wounds >= 2, do: add, amount: 15}
  # A span counts the round of use anyway
  使用後２ラウンドの間、使用ラウンドを含めて基礎勝率＋１０％。:
    terms: 任意使用
    use: declared
    effects: [{when: base_rate, do: add, amount: 10, lasts: 2}]
  敵が「麻痺」なら、基礎勝率＋５％。:
    effects: [{when: base_rate, if: foe.status('麻痺'), do: add, amount: 5}]
  敵の【筋】がＢ以上かつ【耐】がＣ以下なら、基礎勝率＋５％。:
    effects: [{when: base_rate, if: foe.rank('筋') >= 4 and foe.rank('耐') <= 3, do: add, amount: 5}]
  敵のレベルが５０以上またはダメージが３以上なら、基礎勝率＋５％。:
    effects: [{when: base_rate, if: foe.level >= 50 or foe.damage >= 3, do: add, amount: 5}]
  敵が「竜」かつ【筋】がＡ以上なら、基礎勝率＋５％。:
    effects: [{when: base_rate, if: foe.has('竜') and foe.rank('筋') >= 5, do: add, amount: 5}]
