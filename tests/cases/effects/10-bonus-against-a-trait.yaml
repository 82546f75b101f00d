# The enemy is a dragon and not divine: 50 + 20.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 竜殺し
          effects:
            - {when: base_rate, if: "foe.has('竜')", do: add, amount: 20}
            - {when: base_rate, if: "foe.has('神性')", do: add, amount: 9}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      traits: [竜]
script:
  ally:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
expect:
  rounds: [{rate: 70}]
