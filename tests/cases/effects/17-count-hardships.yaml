# Two of four hardships hold, a lower level and rain: 50 - 10 + 2 x 8.
ruleset: ranked
field: [雨]
sides:
  ally:
    main:
      name: 甲
      level: 190
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 逆境
          effects:
            - {when: base_rate, do: add, amount: "8 * ((self.level < foe.level) + (self.members < foe.members) + field('雨') + (self.wounds > 0))"}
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
  rounds: [{rate: 56}]
