# A token a round, when it has none, changes the 回避 that meets オンスロート into ガード: 4 in place of 80.
ruleset: showdown
sides:
  ally:
    main:
      name: 甲
      stats: {筋力: 400, 耐久: 400, 敏捷: 400, 魔力: 400, 幸運: 400, 精神: 400}
      hp: 300
      sanity: 50
      weapon: {power: 40}
      abilities:
        - name: 心眼
          effects:
            - {when: round_start, if: self.tokens == 0, do: token, amount: 1}
  enemy:
    main:
      name: 乙
      stats: {筋力: 400, 耐久: 400, 敏捷: 400, 魔力: 400, 幸運: 400, 精神: 400}
      hp: 300
      sanity: 50
      weapon: {power: 40}
script:
  ally: {order: [先攻], stat: [筋力], plan: ["①回避\n相手がオンスロートならガードに変更"]}
  enemy: {stat: [耐久], plan: [①オンスロート]}
dice: {ally.initiative: [9], enemy.initiative: [5], skirmish.stat: [敏捷]}
expect:
  sides: {ally: {hp: 296}}
