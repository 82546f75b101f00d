# Everything is ignored and sealed except the unstoppable ability: 50 - 10.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 破戒
          effects:
            - {when: always, do: ignore, match: {}}
            - {when: battle_start, do: seal, match: {}}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 神威
          unstoppable: true
          effects:
            - {when: base_rate, do: add, amount: 10}
        - name: 加護
          effects:
            - {when: base_rate, do: add, amount: 5}
script:
  ally:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
expect:
  rounds: [{rate: 40}]
