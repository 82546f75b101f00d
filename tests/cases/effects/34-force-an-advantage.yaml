# A draw becomes a win, and its difference stays 0: 10 + 25 + 10 + 10. The win with 耐 guards one of five hits.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 必中
          use: declared
          effects:
            - {when: outcome, do: set, amount: 優位}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: ["１：耐 必中\n２：耐\n３：耐", 耐耐耐]
    number: [80]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
expect:
  rounds: [{rate: 55}]
  sides:
    ally: {main: {damage: 4}}
    enemy: {main: {damage: 3}}
