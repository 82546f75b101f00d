# A base-rate bonus on home ground: 50 + 15. The one for the sea does not apply.
ruleset: ranked
field: [森]
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 森の民
          effects:
            - {when: base_rate, if: "field('森')", do: add, amount: 15}
        - name: 海の民
          effects:
            - {when: base_rate, if: "field('海')", do: add, amount: 7}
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
  rounds: [{rate: 65}]
