# Blue's +10 is sealed for round 1 only: 48, then 58.
ruleset: showdown
sides:
  red: {main: red}
  blue:
    main:
      name: 青
      stats: {筋力: 400, 耐久: 400, 敏捷: 400, 魔力: 400, 幸運: 400, 精神: 400}
      hp: 300
      sanity: 50
      weapon: {power: 52}
      abilities:
        - name: 剛力
          effects: [{when: power, do: add, amount: 10}]
script:
  red:
    order: [先攻]
    stat: [魔力]
    prepare: ["封印：剛力"]
    plan: ["①アタック", "①アタック"]
  blue:
    stat: [耐久]
    plan: ["①アタック", "①アタック"]
dice: {red.initiative: [9], blue.initiative: [5], skirmish.stat: [敏捷]}
expect:
  sides: {red: {hp: 194, tokens: 0}}
