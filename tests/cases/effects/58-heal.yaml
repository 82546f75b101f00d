# 1 + the 3 points of 魔 C are healed, and 3 taken: 6 - 4 + 3.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      damage: 6
      abilities:
        - name: 治癒
          use: declared
          effects:
            - {when: declared, do: heal, amount: "1 + self.rank('魔')"}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: [耐耐耐 治癒, 耐耐耐]
    number: [10]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
expect:
  sides:
    ally: {main: {damage: 5}}
