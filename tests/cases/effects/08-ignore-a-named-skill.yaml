# 魔眼 of rank B is ignored, and 石化 with it. 千里眼 is named too, but outranks the limit: 50 - 1.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 心眼
          effects:
            - {when: always, do: ignore, match: {name: [魔眼, 千里眼], rank_up_to: B}}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 魔眼
          rank: B
          effects:
            - {when: base_rate, do: add, amount: 10}
        - name: 石化
          needs: 魔眼
          effects:
            - {when: base_rate, do: add, amount: 7}
        - name: 千里眼
          rank: A
          effects:
            - {when: base_rate, do: add, amount: 1}
script:
  ally:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
  enemy:
    hands: [耐耐耐, 耐耐耐]
    number: [10]
expect:
  rounds: [{rate: 49}]
