# 90 loses at 50, and the second roll wins.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 天運
          limit: {day: 1}
          effects:
            - {when: rerolls, do: add, amount: 1}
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
dice:
  ally.reroll: [30]
expect:
  rounds: [{rate: 50, roll: 30, won: true}]
  sides:
    ally: {main: {uses: {天運: 0}}}
