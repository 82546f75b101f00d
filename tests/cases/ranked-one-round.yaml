# The round worked out in docs/ranked.md.
ruleset: ranked
sides:
  ally:
    main:
      name: 剣士
      level: 70
      stats: {筋: B+, 耐: B, 敏: C, 魔: D, 運: A+}
    sub:
      name: 魔術師
      level: 35
      stats: {筋: E, 耐: E, 敏: D, 魔: C, 運: E}
  enemy:
    main:
      name: 槍兵
      level: 80
      stats: {筋: A, 耐: C, 敏: B, 魔: C, 運: C}
script:
  ally:
    hands:
    - "１：筋\n２：敏\n３：魔"
    - 耐耐敏
    number:
    - "50"
  enemy:
    hands: [魔敏筋, 敏魔筋]
    number:
    - "70"
expect:
  over: false
  rounds:
  - {rate: 94, roll: 20, won: true}
  sides:
    ally:
      main: {damage: 1, cap: 16, condition: 無傷}
    enemy:
      main: {damage: 6, cap: 16, condition: 軽傷}
