# Six hits, one of them with 1 + a die of 4 more.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 火炎
          use: declared
          effects:
            - {when: hit, do: add, amount: 1d6 + 1}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: ["１：耐 火炎\n２：耐\n３：耐", 耐耐耐]
    number: [10]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
dice:
  ally.ability: [4]
expect:
  sides:
    enemy: {main: {damage: 11}}
