# Declared in round 1, it fires in round 2 and no later.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 詠唱
          use: declared
          effects:
            - {when: base_rate, delay: 1, do: add, amount: 30}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 頑健
          effects:
            - {when: cap, do: add, amount: 40}
script:
  ally:
    hands: [耐耐耐 詠唱, 耐耐耐, 耐耐耐, 耐耐耐, 耐耐耐, 耐耐耐]
    number: [10, 10, 10]
  enemy:
    hands: [耐耐耐, 耐耐耐, 耐耐耐, 耐耐耐, 耐耐耐, 耐耐耐]
    number: [10, 10, 10]
expect:
  rounds: [{rate: 50}, {rate: 80}, {rate: 50}]
