# Two modes at once, each usable once: 6 + 30 + 20 + 25, and 5.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 宝物庫
          use: declared
          kind: 宝具
          choices: [剣, 旗, 薬]
          limit: {choice: 1}
          effects:
            - {when: value, if: "choice == '剣'", do: add, amount: 2}
            - {when: base_rate, if: "choice == '旗'", do: add, amount: 5}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: [耐耐耐 宝物庫(剣) 宝物庫(旗), 耐耐耐]
    number: [10]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
expect:
  rounds: [{rate: 86}]
