# The base rate comes first, then the final one, then the enemy's own gain: (50 + 10) x 2 - 5.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 軍略
          effects:
            - {when: final_rate, do: multiply, amount: 2}
            - {when: base_rate, do: add, amount: 10}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 悪運
          effects:
            - {when: final_rate, do: add, amount: 5}
script:
  ally:
    hands: [耐耐耐, 耐耐耐]
    number: []
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: []
expect:
  rounds: [{rate: 115}]
