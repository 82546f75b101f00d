# The enemy would let go, but its ability hinders and leaves no chance. The failure adds 1 to six hits.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 鎖
          effects:
            - {when: hindered, target: foe, do: set, amount: 1}
            - {when: retreat_rate, target: foe, do: set, amount: 0}
script:
  ally:
    hands: [耐耐耐, 離脱, 耐耐耐]
    number: [10, 80]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10, 10]
    hinder: [見逃す]
expect:
  over: false
  sides:
    ally: {main: {damage: 7}}
