# Six losses take 22 to 28 of 26, and the character rises with 5 to spare.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      damage: 22
      abilities:
        - name: 蘇生
          limit: {battle: 1}
          effects:
            - {when: falling, do: heal, amount: 5 - self.remaining}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
expect:
  over: false
  sides:
    ally: {main: {damage: 21, condition: 重傷, uses: {蘇生: 0}}}
