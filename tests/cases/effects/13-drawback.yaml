# A drawback: 50 - 10.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 病弱
          effects:
            - {when: base_rate, do: add, amount: -10}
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
  rounds: [{rate: 40}]
