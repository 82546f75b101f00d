# The forest goes, and the enemy's bonus with it; the desert gives 10.
ruleset: ranked
field: [森]
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 熱砂
          use: declared
          effects:
            - {when: declared, target: field, do: clear, name: 森}
            - {when: declared, target: field, do: status, name: 砂漠}
            - {when: base_rate, if: "field('砂漠')", do: add, amount: 10}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 森の民
          effects:
            - {when: base_rate, if: "field('森')", do: add, amount: 15}
script:
  ally:
    hands: [耐耐耐 熱砂, 耐耐耐]
    number: [10]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
expect:
  rounds: [{rate: 60}]
