# A hundred levels behind gives -50, and 25 is guaranteed.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 100
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 奇跡
          effects:
            - {when: rate_floor, do: at_least, amount: 25}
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
  rounds: [{rate: 25}]
