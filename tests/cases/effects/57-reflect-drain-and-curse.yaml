# Each hit is reflected (6 + 6) and drained (5 healed, then 3 taken), and the enemy's regeneration fails.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      damage: 5
      abilities:
        - name: 茨の呪い
          effects:
            - {when: compared, do: damage, amount: taken}
            - {when: compared, do: heal, amount: dealt}
            - {when: compared, if: dealt, target: foe, do: status, name: 呪傷}
            - {when: healing, if: "foe.status('呪傷')", target: foe, do: set, amount: 0}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 再生
          effects:
            - {when: round_end, do: heal, amount: 3}
script:
  ally:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
expect:
  sides:
    ally: {main: {damage: 3}}
    enemy: {main: {damage: 12}}
