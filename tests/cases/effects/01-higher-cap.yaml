# Raise the damage limit: 26 + 4.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 頑健
          effects:
            - {when: cap, do: add, amount: 4}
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
  sides:
    ally: {main: {cap: 30}}
