# The enemy's 宝具 is sealed for one round: 50, then 50 - 10.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 封印術
          use: declared
          effects:
            - {when: declared, do: seal, match: {kind: 宝具}, lasts: round}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 王の旗
          kind: 宝具
          effects:
            - {when: base_rate, do: add, amount: 10}
script:
  ally:
    hands: [耐耐耐 封印術, 耐耐耐, 耐耐耐, 耐耐耐]
    number: [10, 10]
  enemy:
    hands: [耐耐耐, 耐耐耐, 耐耐耐, 耐耐耐]
    number: [10, 10]
expect:
  rounds: [{rate: 50}, {rate: 40}]
