# At 重傷 the ranks stay, so six draws give 50. At 28 of 26 the character still stands; only death would stop it.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      damage: 22
      abilities:
        - name: 不屈
          effects:
            - {when: wound_penalty, do: set, amount: 0}
            - {when: down_at, do: add, amount: 5}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: [耐耐耐, 耐耐耐]
    number: [80]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
expect:
  rounds: [{rate: 50}]
  over: false
  sides:
    ally: {main: {damage: 28, condition: 重傷}}
