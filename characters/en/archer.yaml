ruleset: ranked
name: Stargazer Archer
level: 68
stats: {筋: C, 耐: D, 敏: A, 魔: B, 運: B+}
counters:
  Arrows: {start: 4, max: 4}
abilities:
  - name: Forest Blessing
    rank: C
    text: Base rate +15 in a forest
    effects:
      - {when: base_rate, if: "field('森')", do: add, amount: 15}
  - name: Volley
    rank: B
    kind: 体術
    text: Spends an arrow for +1 damage on a hand won with AGI. "Volley x2" stacks it
    use: declared
    cost: {Arrows: 1}
    stacks: 2
    effects:
      - {when: hit, if: "won and stat == '敏'", do: add, amount: 1}
  - name: Arrow of Tomorrow
    rank: A
    kind: 宝具
    text: Shot at the sky, it deals 1d3+2 damage as the next round begins
    use: declared
    cost: {Arrows: 2}
    cooldown: 2
    effects:
      - {when: round_start, delay: 1, do: damage, amount: 1d3 + 2}
