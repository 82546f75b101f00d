# 耐 C is worth 3 points, capped at 2: 6 - 2.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 硬皮
          effects:
            - {when: round_damage, do: add, amount: "-min(2, self.rank('耐'))"}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: [耐耐耐, 耐耐耐]
    number: [80]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
expect:
  sides:
    ally: {main: {damage: 4}}
