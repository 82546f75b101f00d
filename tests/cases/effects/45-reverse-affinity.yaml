# Reversed, 耐 beats 魔 by 15 to 7: 8 + 10 + 10 + 10. Then the usual loss by 8 is turned into a draw: -8 + 15 + 10.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 鏡面
          use: declared
          effects:
            - {when: halved, do: set, amount: halves_foe}
            - {when: halved, target: foe, do: set, amount: foe_halves}
        - name: 受け流し
          use: declared
          effects:
            - {when: outcome, do: at_least, amount: 引分}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
script:
  ally:
    hands: [耐耐耐 鏡面, 耐耐耐 受け流し]
    number: [10]
  enemy:
    hands: [魔耐耐, 魔耐耐]
    number: [10]
expect:
  rounds: [{rate: 55}]
