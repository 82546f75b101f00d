# One rule in many voices, and the words for its sides. The format is common.yaml's.
ranked:
  あなたの陣営の基礎勝率に＋１０％。: &base
    effects: [{when: base_rate, do: add, amount: 10}]
  本スキル保有者の陣営は基礎勝率が１０％上がる。: *base
  俺たちの基礎勝率が１０％上がるぜ。: *base
  我が軍の基礎勝率に一割を加ふ。: *base
  基礎勝率ハ十％上昇ス。: *base
  きそしょうりつが　１０％　あがるよ。: *base
  基礎勝率を１０％お上げ申し上げます。: *base
  基礎勝率については、自ずから１０％上がる。: *base
  基礎勝率に＋１０つくっす。: *base
  お相手の陣営の基礎勝率を１０％引かせていただきますわ。: &foes_base
    effects: [{when: base_rate, target: foe, do: add, amount: -10}]
  敵さんの基礎勝率を１０％下げたるで。: *foes_base
  敵陣の基礎勝率より十を減ず。: *foes_base
  あなたの対戦相手の基礎勝率を１０％下げる。: *foes_base
  むこうの基礎勝率を１０％さげる。: *foes_base
  手前の基礎勝率は１０％上がります。: *base
  自陣・敵陣ともに相性で半減されない。: &neither_halved
    effects: [{when: halved, do: set, amount: 0}, {when: halved, target: foe, do: set, amount: 0}]
  自陣、敵陣ともに相性で半減されない。: *neither_halved
  自分、相手ともに相性で半減されない。: *neither_halved
  この子が重傷やったら基礎勝率＋１０％や。: &wounded
    effects: [{when: base_rate, if: self.wounds >= 2, do: add, amount: 10}]
  当該ユニットが重傷である間、基礎勝率＋１０％。: *wounded
  わらわが重傷じゃと、基礎勝率が１０％上がるのじゃ。: *wounded
  うちが重傷になっとる間は基礎勝率＋１０％たい。: *wounded
  己が重傷なる時、基礎勝率に十％を加ふ。: *wounded
  彼女自身のダメージ上限値は３点高い。:
    effects: [{when: cap, do: add, amount: 3}]
  引分の折、私めの受けますダメージは０でございます。: &drawn
    effects: [{when: hit_taken, if: drew, do: set, amount: 0}]
  引き分けた時はダメージば受けんけん。: *drawn
  引分ならダメージなんざ受けやしねえ。: *drawn
  敵「鬼」の特性を持たば、与ふるダメージ二点を増す。:
    effects: [{when: hit, if: foe.has('鬼'), do: add, amount: 2}]
  【戦闘開始時】対戦相手の陣営の各キャラクターに１点のダメージを与える。:
    effects: [{when: battle_start, target: foes, do: damage, amount: 1}]
  戦闘開始時、味方の皆様のダメージを１点回復いたします。: &everyone
    effects: [{when: battle_start, target: allies, do: heal, amount: 1}]
  戦闘開始時、味方それぞれのダメージを１点回復する。: *everyone
  戦闘開始時、味方のみんなのダメージを１点回復するよ。: *everyone
  戦闘開始時、各味方のダメージを１点回復する。: *everyone
  戦闘開始時、サブにいる敵に１点のダメージを与える。:
    effects: [{when: battle_start, target: foe_sub, do: damage, amount: 1}]
