ruleset: showdown
name: Dice Lady
stats: {筋力: 120, 耐久: 100, 敏捷: 420, 魔力: 150, 幸運: 260, 精神: 80}
hp: 300
sanity: 40
armor: 4
weapon: {name: Sword Umbrella, power: 2d6+32, extra: 3d6+12}
fixed_sheets:
  - {1: 回避, 4: ブレイク}
  - {3: アタック}
  - {2: ブレイク, 6: 回避}
resolve: [I will laugh last, I will buy back my teacher's shop, I will not die of boredom]
abilities:
  - name: Keen Eye
    rank: C
    kind: 異能
    text: Adds 60 to the stat picked in the skirmish
    use: declared
    limit: {day: 1}
    effects:
      - {when: skirmish, do: add, amount: 60}
  - name: Double Down
    rank: B
    kind: 異能
    text: Deals and takes 1.5 times the damage
    use: declared
    limit: {day: 2}
    effects:
      - {when: hit, do: multiply, amount: 1.5}
      - {when: hit_taken, do: multiply, amount: 1.5}
