# Only the named stat gains 5: 5 + 10 + 25 + 10 + 10.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 強化
          use: declared
          choices: [筋, 耐, 敏, 魔]
          effects:
            - {when: value, if: stat == choice, do: add, amount: 5}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: [筋耐耐 強化(筋), 耐耐耐]
    number: [10]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
expect:
  rounds: [{rate: 60}]
