# A counter and its maximum rise by 2; a further gain stops at the new maximum.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      counters:
        魔力: {start: 3, max: 3}
      abilities:
        - name: 霊脈
          effects:
            - {when: battle_start, do: expand, name: 魔力, amount: 2}
            - {when: round_start, do: count, name: 魔力, amount: 1}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
expect:
  sides:
    ally: {main: {counters: {魔力: 5}}}
