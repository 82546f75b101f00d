# 30%, halved by 運 of B or better. 16 fails and 15 kills at the second hand; its two hits are added to 31.
ruleset: ranked
sides:
  ally:
    main:
      name: 甲
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}
      abilities:
        - name: 死の宣告
          use: declared
          effects:
            - {when: compared, if: "chance(15 if foe.rank('運') >= 4 else 30)", do: wound, amount: foe.remaining + 5}
  enemy:
    main:
      name: 乙
      level: 200
      stats: {筋: C, 耐: C, 敏: C, 魔: C, 運: A}
script:
  ally:
    hands: [耐耐耐 死の宣告]
    number: []
  enemy:
    hands: [耐耐耐]
    number: []
dice:
  ally.ability: [16, 15]
expect:
  rounds: []
  over: true
  winner: ally
  sides:
    ally: {main: {damage: 2}}
    enemy: {main: {damage: 33, condition: 死亡}}
