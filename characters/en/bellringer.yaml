ruleset: showdown
name: Bellringer Monk
stats: {筋力: 410, 耐久: 220, 敏捷: 80, 魔力: 130, 幸運: 60, 精神: 170}
hp: 400
sanity: 60
armor: 10
weapon: {name: Bell Beam, power: 38, extra: 20}
fixed_sheets:
  - {1: オンスロート, 2: ガード}
  - {4: ガード, 5: アタック}
resolve: [Until the last bell is rung, I will rebuild the temple, I will not die before my pupil]
abilities:
  - name: Echo
    rank: C
    kind: 異能
    text: A win that deals damage also deals 8 to the foe's Sanity
    effects:
      - {when: compared, if: won and dealt > 0, do: shock, amount: 8}
  - name: Midnight Toll
    rank: A
    kind: 宝具
    text: Deals 25 to every foe's Sanity
    use: declared
    limit: {day: 1}
    effects:
      - {when: declared, target: foes, do: shock, amount: 25}
