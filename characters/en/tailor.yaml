ruleset: showdown
name: Shadow Tailor
stats: {筋力: 100, 耐久: 130, 敏捷: 300, 魔力: 380, 幸運: 150, 精神: 210}
hp: 280
sanity: 70
armor: 6
weapon: {name: Shears, power: 40, extra: 30}
fixed_sheets:
  - {2: ブレイク}
  - {1: アタック, 3: 回避}
  - {5: ガード}
  - {4: アタック, 6: ブレイク}
resolve: [I will finish the wedding dress, I will take back my name, Nobody tells me what to do]
abilities:
  - name: Mending
    rank: C
    kind: 魔術
    text: Heals 10 HP as a round ends
    effects:
      - {when: round_end, do: heal, amount: 10}
  - name: Shadow Stitch
    rank: B
    kind: 魔術
    text: Attacks hit even a foe who evades
    use: declared
    secret: true
    limit: {day: 1}
    effects:
      - {when: multiplier, if: "foe_action == '回避' and action in ['アタック', 'ブレイク']", do: at_least, amount: 1}
