# In its field, a once-a-day skill is used in both sets and is still unspent: 6 + 60 + 40.
ruleset: ranked
field: [工房]
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 工房の主
          effects:
            - {when: use_cost, if: "field('工房')", do: set, amount: 0}
        - name: 鍛錬
          use: declared
          limit: {day: 1}
          effects:
            - {when: value, do: add, amount: 1}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: [耐耐耐 鍛錬, 耐耐耐 鍛錬]
    number: []
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: []
expect:
  rounds: [{rate: 106}]
  sides:
    ally: {main: {uses: {鍛錬: 1}}}
