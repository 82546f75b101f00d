# What is changed or done, in roundabout words. All are invented, and model-labelled.
ranked:
  # Affinity
  自身の【筋】は、敵の【敏】に半減されない。:
    effects: [{when: halved, if: stat == '筋' and foe_stat == '敏', do: set, amount: 0}]
  自身の手は相性による半減を免れる。:
    effects: [{when: halved, do: set, amount: 0}]
  相性による半減は、自分の手にも相手の手にも起こらない。:
    effects: [{when: halved, do: set, amount: 0}, {when: halved, target: foe, do: set, amount: 0}]
  自身の【耐】は、相手の【魔】を半減させる。:
    effects: [{when: halved, if: stat == '耐' and foe_stat == '魔', target: foe, do: set, amount: 1}]
  【敏】の数値は＋５され、相性で半減されることもない。:
    effects:
      - {when: value, if: stat == '敏', do: add, amount: 5}
      - {when: halved, if: stat == '敏', do: set, amount: 0}

  # Wounds
  重傷であっても、ペナルティは軽傷の分だけで済む。:
    effects: [{when: wound_penalty, do: at_most, amount: 1}]
  軽傷によるランクの低下を受けない。:
    effects: [{when: wound_penalty, if: value == 1, do: set, amount: 0}]
  味方メインは負傷によるペナルティを受けない。:
    effects: [{when: wound_penalty, target: ally, do: set, amount: 0}]
  ダメージが上限値を４点上回るまでは行動不能にならない。:
    effects: [{when: down_at, do: add, amount: 4}]
  味方メインがダメージを受ける際、そのうち２点を自分が肩代わりする。:
    effects: [{when: cover, do: set, amount: 2}]
  メインが比較で受けるダメージは、すべて自身が代わりに受ける。:
    effects: [{when: cover, do: set, amount: hit}]

  # A figure, put in a roundabout way
  離脱に必要な令呪は、２画ではなく１画になる。: &one_seal
    effects: [{when: escape_cost, do: set, amount: 1}]
  離脱に必要な令呪は、通常は２画のところ１画で済む。: *one_seal
  基礎勝率＋５％。重傷なら＋５％ではなく＋２０％になる。:
    effects:
      - {when: base_rate, if: not self.wounds >= 2, do: add, amount: 5}
      - {when: base_rate, if: self.wounds >= 2, do: add, amount: 20}
  最終勝率は、どんなに低くても１０％が保証される。:
    effects: [{when: rate_floor, do: at_least, amount: 10}]
  手の数値が１２に満たないなら、１２として扱う。:
    effects: [{when: value, do: at_least, amount: 12}]
  最終勝率は７０％を上限とし、超えた分は切り捨てる。:
    effects: [{when: final_rate, do: at_most, amount: 70}]
  ダメージ１点につき基礎勝率＋３。ただし＋１５で頭打ち。:
    effects: [{when: base_rate, do: add, amount: "min(15, 3 * self.damage)"}]
  スキルや宝具で受ける回復量が２点増える。:
    effects: [{when: healing, do: add, amount: 2}]
  レベルを２０で割った値を、勝率補正に加える。:
    effects: [{when: bonus_rate, do: add, amount: self.level / 20}]
  １Ｄ６を振り、出目の分だけ基礎勝率が上がる。:
    effects: [{when: base_rate, do: add, amount: 1d6}]
  敵１人につき基礎勝率＋４。:
    effects: [{when: base_rate, do: add, amount: 4 * foe.members}]
  引分の際、自身の受けるダメージは０である。:
    effects: [{when: hit_taken, if: drew, do: set, amount: 0}]
  ダメージ上限値を２点上げる（＋２）。:
    effects: [{when: cap, do: add, amount: 2}]

  # Whom, and how many statements
  自陣の離脱は敵に妨害されない。:
    effects: [{when: hindered, do: set, amount: 0}]
  戦闘開始時、敵のメインとサブにそれぞれ１点のダメージを与える。:
    effects:
      - {when: battle_start, target: foe, do: damage, amount: 1}
      - {when: battle_start, target: foe_sub, do: damage, amount: 1}
  ラウンド終了時、敵味方の区別なく全員が１点のダメージを受ける。:
    effects: [{when: round_end, target: all, do: damage, amount: 1}]
  基礎勝率＋５と勝率補正＋３。:
    effects: [{when: base_rate, do: add, amount: 5}, {when: bonus_rate, do: add, amount: 3}]
  重傷の間は基礎勝率＋５、さらに優位の時に与えるダメージ＋１。:
    effects:
      - {when: base_rate, if: self.wounds >= 2, do: add, amount: 5}
      - {when: hit, if: self.wounds >= 2 and won, do: add, amount: 1}
  与えるダメージが１増える。ただし敵が重傷なら増えない。:
    effects: [{when: hit, if: not foe.wounds >= 2, do: add, amount: 1}]

  # Colour inside the rule
  ラウンド終了時、鉄の処女は敵メインに１点のダメージを与える。: &each_round
    effects: [{when: round_end, do: damage, amount: 1}]
  ラウンド終了時、舞い散る火の粉によって敵メインに１点のダメージを与える。: *each_round
  声を手放した見返りとして基礎勝率が１０％上がる。: &base
    effects: [{when: base_rate, do: add, amount: 10}]
  商いは笑顔が元手というのが家訓であって、基礎勝率が１０％上がる。: *base
  基礎勝率が１０％上がりますけれど、些細なことですわ。: *base

  # Going on from the rule before
  敵の基礎勝率を１０％下げる。敵が重傷なら、下げ幅は２０％になる。:
    effects:
      - {when: base_rate, if: not foe.wounds >= 2, target: foe, do: add, amount: -10}
      - {when: base_rate, if: foe.wounds >= 2, target: foe, do: add, amount: -20}
  出した手が【筋】なら数値＋５し、それで優位なら与えるダメージ＋１。:
    effects:
      - {when: value, if: stat == '筋', do: add, amount: 5}
      - {when: hit, if: stat == '筋' and won, do: add, amount: 1}
  与えるダメージ＋１。引分の場合も適用する。:
    effects: [{when: hit, do: add, amount: 1}]
  基礎勝率＋５％。これが働くのは重傷の間だけである。:
    effects: [{when: base_rate, if: self.wounds >= 2, do: add, amount: 5}]
  そのラウンドで優位になった回数×２を、勝率補正に加える。:
    effects: [{when: bonus_rate, do: add, amount: wins * 2}]
  敵味方を問わず、【耐】の数値は３下がる。:
    effects:
      - {when: value, if: stat == '耐', do: add, amount: -3}
      - {when: value, if: foe_stat == '耐', target: foe, do: add, amount: -3}
  ２ラウンド目に限り、基礎勝率＋５％。また同ラウンド中、勝率補正＋３％。:
    effects:
      - {when: base_rate, if: round == 2, do: add, amount: 5}
      - {when: bonus_rate, if: round == 2, do: add, amount: 3}
  敵の基礎勝率を１０％減らす。敵が重傷ならば、減らす値は２０％となる。:
    effects:
      - {when: base_rate, if: not foe.wounds >= 2, target: foe, do: add, amount: -10}
      - {when: base_rate, if: foe.wounds >= 2, target: foe, do: add, amount: -20}

  # Near to a story, or to another rule
  自陣・敵陣ともに、相性による半減が起こらなくなる。:
    effects: [{when: halved, do: set, amount: 0}, {when: halved, target: foe, do: set, amount: 0}]
  相性に関わらず敵の数値を半減させ、こちらは半減されない。:
    effects: [{when: halved, target: foe, do: set, amount: 1}, {when: halved, do: set, amount: 0}]
  敏で引き分けた場合、優位ということになる。:
    effects: [{when: outcome, if: stat == '敏' and value == 引分, do: set, amount: 優位}]
  １つのラウンドにおいて自身が受けるダメージの合計が３点以下であるときは、これを０点とみなす。:
    effects: [{when: round_damage, if: value <= 3, do: set, amount: 0}]
  抜いた瞬間が勝負である。基礎勝率＋１０％。: *base
  若い頃は、五日の道を一晩で歩いたそうだ。基礎勝率＋１０％。: *base
  三割の確率で、基礎勝率が１０％上がる。:
    effects: [{when: base_rate, if: chance(30), do: add, amount: 10}]
  サブの【筋】を１ランク上げ、【耐】も１ランク上げる。:
    effects:
      - {when: rank, if: stat == '筋', target: sub, do: add, amount: 1}
      - {when: rank, if: stat == '耐', target: sub, do: add, amount: 1}
  お互いの【筋】－５、【耐】－３。:
    effects:
      - {when: value, if: stat == '筋', do: add, amount: -5}
      - {when: value, if: foe_stat == '筋', target: foe, do: add, amount: -5}
      - {when: value, if: stat == '耐', do: add, amount: -3}
      - {when: value, if: foe_stat == '耐', target: foe, do: add, amount: -3}
