# The enemy's 運 A+ would hold the rate at 90. Pierced, it is 50 + 100 - 10.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 300
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 因果断ち
          effects:
            - {when: rate_floor, target: foe, do: set, amount: 0}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: A+}
script:
  ally:
    hands: [耐耐耐, 耐耐耐]
    number: []
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: []
expect:
  rounds: [{rate: 140}]
