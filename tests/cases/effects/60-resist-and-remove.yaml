# 毒 is resisted and 麻痺 removed, so only 呪い counts: 50 - 1.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 耐毒
          effects:
            - {when: status_taken, if: "name == '毒'", do: set, amount: 0}
        - name: 気付け
          use: declared
          effects:
            - {when: declared, do: clear, name: 麻痺}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 瘴気
          effects:
            - {when: battle_start, target: foe, do: status, name: 毒}
            - {when: battle_start, target: foe, do: status, name: 麻痺}
            - {when: battle_start, target: foe, do: status, name: 呪い}
            - {when: base_rate, do: add, amount: "10 * foe.status('毒') + 5 * foe.status('麻痺') + foe.status('呪い')"}
script:
  ally:
    hands: [耐耐耐 気付け, 耐耐耐]
    number: [10]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
expect:
  rounds: [{rate: 49}]
