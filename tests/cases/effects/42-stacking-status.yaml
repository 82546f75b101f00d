# Each draw adds a stack. Three are detonated for 3 at the second set; three more tick for 1. With six hits, 10.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 毒牙
          effects:
            - {when: compared, if: drew, target: foe, do: status, name: 毒}
            - {when: round_end, do: damage, amount: "foe.status('毒') // 2"}
        - name: 起爆
          use: declared
          effects:
            - {when: declared, do: damage, amount: "foe.status('毒')"}
            - {when: declared, target: foe, do: clear, name: 毒}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: [耐耐耐, 耐耐耐 起爆]
    number: [10]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
expect:
  sides:
    enemy: {main: {damage: 10, statuses: {毒: 3}}}
