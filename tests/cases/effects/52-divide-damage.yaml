# Six points become one, rounded up. In round 2 the halved three become none.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 黄金の鎧
          effects:
            - {when: round_damage, do: set, amount: 0 if value < 5 else value / 10}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: [耐耐耐, 耐耐耐, 耐耐耐, 耐耐耐]
    number: [80, 10]
  enemy:
    hands: [耐耐耐, 耐耐耐, 耐耐耐, 耐耐耐]
    number: [10, 10]
expect:
  rounds: [{rate: 50}, {rate: 50}]
  sides:
    ally: {main: {damage: 1}}
