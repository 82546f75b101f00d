# The ability grants a token, with which it sees ガード and answers with ブレイク for 40. A token also buys 開示.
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
            - {when: battle_start, do: token, amount: 1}
  enemy:
    main:
      name: 乙
      stats: {筋力: 400, 耐久: 400, 敏捷: 400, 魔力: 400, 幸運: 400, 精神: 400}
      hp: 300
      sanity: 50
      weapon: {power: 40}
script:
  ally: {order: [先攻], stat: [筋力], plan: ["①アタック\n①なら確認"], react: [ブレイクに変更, パス]}
  enemy: {stat: [耐久], plan: [①ガード]}
dice: {ally.initiative: [9], enemy.initiative: [5], skirmish.stat: [敏捷]}
expect:
  sides: {enemy: {hp: 260}}
