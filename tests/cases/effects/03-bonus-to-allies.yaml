# A companion adds 2 to every value: six wins, 12 + 60 + 40.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
    others:
      - name: 丙
        level: 10
        stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
        abilities:
          - name: 声援
            effects:
              - {when: value, do: add, amount: 2}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: [耐耐耐, 耐耐耐]
    number: []
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: []
expect:
  rounds: [{rate: 112}]
