# Two members pay 2 and leave with no check, although the enemy hinders.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      counters:
        魔力: {start: 5}
      abilities:
        - name: 転移
          use: declared
          cost: {魔力: self.members}
          effects:
            - {when: hindered, do: set, amount: 0}
    others:
      - name: 丙
        level: 10
        stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: [耐耐耐, 離脱 転移]
    number: []
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: []
    hinder: [妨害]
expect:
  over: true
  sides:
    ally: {main: {damage: 3, counters: {魔力: 3}}}
