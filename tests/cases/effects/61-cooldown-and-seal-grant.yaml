# A two-round cooldown is shortened to none, so both rounds are 50 + 9. A 令呪 is granted.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 大技
          use: declared
          cooldown: 2
          effects:
            - {when: base_rate, do: add, amount: 9}
        - name: 加速炉
          effects:
            - {when: round_end, do: cooldown, match: {name: 大技}, amount: -2}
        - name: 監督役の恩
          effects:
            - {when: battle_start, do: count, name: 令呪, amount: 1}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: [耐耐耐 大技, 耐耐耐, 耐耐耐 大技, 耐耐耐]
    number: [10, 10]
  enemy:
    hands: [耐耐耐, 耐耐耐, 耐耐耐, 耐耐耐]
    number: [10, 10]
expect:
  rounds: [{rate: 59}, {rate: 59}]
  sides:
    ally: {command_seals: 1}
