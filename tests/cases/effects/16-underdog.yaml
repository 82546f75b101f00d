# Thirty levels behind, made up by at most 20: 50 - 30 + 20.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 170
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 下剋上
          effects:
            - {when: base_rate, do: add, amount: "min(20, foe.level - self.level)"}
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
  rounds: [{rate: 40}]
