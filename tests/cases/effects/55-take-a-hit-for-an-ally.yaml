# A companion takes two of the six hits.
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
          - name: かばう
            limit: {round: 2}
            effects:
              - {when: cover, do: set, amount: hit}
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
expect:
  sides:
    ally: {main: {damage: 4}, others: [{damage: 2}]}
