# The enemy is a rank lower in round 1 only: 30 + 60 + 40, then 50.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 奇襲
          effects:
            - {when: rank, if: "round == 1 and stat != '運'", target: foe, do: add, amount: -1}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: [耐耐耐, 耐耐耐, 耐耐耐, 耐耐耐]
    number: [10]
  enemy:
    hands: [耐耐耐, 耐耐耐, 耐耐耐, 耐耐耐]
    number: [10]
expect:
  rounds: [{rate: 130}, {rate: 50}]
