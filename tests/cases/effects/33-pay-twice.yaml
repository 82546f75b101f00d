# Two uses give 2 + 2 for the set: 12 + 30 + 20 + 25.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 宝石
          use: declared
          stacks: 2
          limit: {day: 3}
          effects:
            - {when: value, do: add, amount: 2}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: [耐耐耐 宝石×2, 耐耐耐]
    number: [10]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
expect:
  rounds: [{rate: 87}]
  sides:
    ally: {main: {uses: {宝石: 1}}}
