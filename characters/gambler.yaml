ruleset: showdown
name: 骰子の女
stats: {筋力: 120, 耐久: 100, 敏捷: 420, 魔力: 150, 幸運: 260, 精神: 80}
hp: 300
sanity: 40
armor: 4
weapon: {name: 仕込み傘, power: 2d6+32, extra: 3d6+12}
fixed_sheets:
  - {1: 回避, 4: ブレイク}
  - {3: アタック}
  - {2: ブレイク, 6: 回避}
resolve: [最後に笑うのは私, 師匠の店を買い戻す, 退屈では死なない]
abilities:
  - name: 目利き
    rank: C
    kind: 異能
    text: 前哨戦で選んだ能力値に+60
    use: declared
    limit: {day: 1}
    effects:
      - {when: skirmish, do: add, amount: 60}
  - name: 倍賭け
    rank: B
    kind: 異能
    text: 与えるダメージも、受けるダメージも1.5倍
    use: declared
    limit: {day: 2}
    effects:
      - {when: hit, do: multiply, amount: 1.5}
      - {when: hit_taken, do: multiply, amount: 1.5}
