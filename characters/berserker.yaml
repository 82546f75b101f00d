ruleset: ranked
name: 鐘撞きの鬼
level: 85
stats: {筋: A+, 耐: A, 敏: D, 魔: E, 運: E}
traits: [魔性]
abilities:
  - name: 狂化
    rank: B
    kind: 異能
    text: 負傷のペナルティを受けないが、自分からは離脱できない
    unstoppable: true
    effects:
      - {when: wound_penalty, do: set, amount: 0}
      - {when: can_retreat, do: set, amount: 0}
  - name: 百八つ目の鐘
    rank: B
    kind: 宝具
    text: 負傷しているときだけ使える。優位を取った手のダメージが２倍になる
    use: declared
    limit: {battle: 1}
    requires: self.wounds >= 1
    effects:
      - {when: hit, if: won, do: multiply, amount: 2}
