# The penalty aimed at this side is ignored; the enemy's bonus to itself is not: 50 - 10.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 不動
          effects:
            - {when: always, do: ignore, match: {hostile: true}}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 威圧
          effects:
            - {when: value, target: foe, do: add, amount: -5}
            - {when: base_rate, do: add, amount: 10}
script:
  ally:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
expect:
  rounds: [{rate: 40}]
