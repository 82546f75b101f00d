# Raise one stat a rank (20 v 15, six wins), then set it above any rank for one hand (40).
# 5 x 5 + 25 + 60 + 40 = 150.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 鉄壁
          effects:
            - {when: rank, if: "stat == '耐'", do: add, amount: 1}
        - name: 金剛
          use: declared
          effects:
            - {when: value, do: set, amount: 40}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: ["１：耐 金剛\n２：耐\n３：耐", 耐耐耐]
    number: []
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: []
expect:
  rounds: [{rate: 150}]
