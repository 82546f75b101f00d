# One 令呪 is enough to leave.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 逃げ足
          effects:
            - {when: escape_cost, do: set, amount: 1}
    command_seals: 1
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: [耐耐耐, 令呪で離脱]
    number: []
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: []
expect:
  over: true
  sides:
    ally: {command_seals: 0}
