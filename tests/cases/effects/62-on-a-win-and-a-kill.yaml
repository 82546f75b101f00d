# The round is won (1) and the wounded enemy falls (10).
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      counters:
        戦果: {refill: never}
      abilities:
        - name: 武勲
          effects:
            - {when: round_end, if: won, do: count, name: 戦果, amount: 1}
            - {when: round_end, if: foe.down, do: count, name: 戦果, amount: 10}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      damage: 22
script:
  ally:
    hands: [耐耐耐, 耐耐耐]
    number: []
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: []
expect:
  winner: ally
  sides:
    ally: {main: {counters: {戦果: 11}}}
