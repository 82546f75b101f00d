# Labels, tags, speeches, notation and asides. The format is that of common.yaml.
# All are invented, and model-labelled.
ranked:
  # What stands before a sentence
  ①：基礎勝率に＋８％。: &eight
    effects: [{when: base_rate, do: add, amount: 8}]
  その１：基礎勝率に＋８％。: *eight
  第一の効果：基礎勝率に＋８％。: *eight
  ［勝率算出時］基礎勝率に＋８％。: *eight
  【永】基礎勝率に＋８％。: *eight
  【ラウンド開始時】敵メインに２ダメージ。自分のダメージを１点回復する。:
    effects: [{when: round_start, do: damage, amount: 2}, {when: round_start, do: heal, amount: 1}]
  【重傷時】基礎勝率＋８％。ただし勝率補正－１。:
    effects:
      - {when: base_rate, if: self.wounds >= 2, do: add, amount: 8}
      - {when: bonus_rate, if: self.wounds >= 2, do: add, amount: -1}
  【起動】【１戦闘２回】敵メインに３ダメージ。:
    terms: ""
    use: declared
    limit: {battle: 2}
    effects: [{when: declared, do: damage, amount: 3}]
  逆境―あなたが重傷であるかぎり、基礎勝率＋８％。: &wounded
    effects: [{when: base_rate, if: self.wounds >= 2, do: add, amount: 8}]
  〔獣〕特攻：基礎勝率＋８％: &beasts
    effects: [{when: base_rate, if: foe.has('獣'), do: add, amount: 8}]
  自身に〔獣〕特攻を付与(自陣の基礎勝率+8): *beasts
  戦闘中の働き：基礎勝率に＋８％。: *eight
  「いざ、尋常に勝負！」基礎勝率に＋８％。: *eight
  vs獣：基礎勝率＋８％: *beasts

  # A trigger in a sentence of its own
  ①：自分が【魔】で劣位になった場合に発動する。敵メインに２ダメージを与える。自分のダメージを１点回復する。:
    effects:
      - {when: compared, if: lost and stat == '魔', do: damage, amount: 2}
      - {when: compared, if: lost and stat == '魔', do: heal, amount: 1}

  # Rules in a character's voice
  「まあ座りな。うちの基礎勝率は８％上がる。礼はいらないよ」: *eight
  客「これは何だい？」店主「基礎勝率が８％上がる。安くしとくよ」: *eight
  老人は杖をついた。「基礎勝率が８％上がる。覚えておけ」: *eight

  # A phone game's notation
  自身の耐をアップ[8%](2R)＆自身のダメージを回復(3点):
    terms: 任意使用
    use: declared
    effects:
      - {when: value, if: stat == '耐', do: add, amount: 8, lasts: 2}
      - {when: declared, do: heal, amount: 3}
  自陣の基礎勝率をアップ(20%・2ラウンド)＋自身に1ダメージ【デメリット】:
    terms: 任意使用
    use: declared
    effects:
      - {when: base_rate, do: add, amount: 20, lasts: 2}
      - {when: declared, target: self, do: damage, amount: 1}
  ラウンド開始時、敵メインに1ダメージ(確率40%):
    effects: [{when: round_start, if: chance(40), do: damage, amount: 1}]
  自身に麻痺無効状態を付与:
    effects: [{when: status_taken, if: name == '麻痺', do: set, amount: 0}]

  # A memo's signs
  自分が重傷→基礎勝率+8: *wounded
  敵が[獣]持ち⇒基礎勝率8↑: *beasts
  優位→与ダメx2、劣位→被ダメ+1:
    effects:
      - {when: hit, if: won, do: multiply, amount: 2}
      - {when: hit_taken, if: lost, do: add, amount: 1}
  R終了時→自ダメ2回復:
    effects: [{when: round_end, do: heal, amount: 2}]
  4T目以降、基礎勝率+8:
    effects: [{when: base_rate, if: round >= 4, do: add, amount: 8}]
  ダメージ上限値+=3:
    effects: [{when: cap, do: add, amount: 3}]
  基礎勝率＋（自分のレベル÷５、端数切り捨て）:
    effects: [{when: base_rate, do: add, amount: floor(self.level / 5)}]

  # Asides that add nothing
  基礎勝率＋８％（旧版は＋１２％）。: *eight
  基礎勝率＋８％（震え声）: *eight
  基礎勝率＋８％(^_^;): *eight
  基礎勝率に八分――すなわち８％――を加える。: *eight
  ラウンド終了時、味方全員（自身を含む）のダメージを１点回復する。:
    effects: [{when: round_end, target: allies, do: heal, amount: 1}]
