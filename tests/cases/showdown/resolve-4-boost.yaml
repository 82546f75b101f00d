# 耐久 240 allows four ガード. With +10 it allows five, each of which takes 4.
ruleset: showdown
sides:
  red:
    main:
      name: 赤
      stats: {筋力: 400, 耐久: 240, 敏捷: 400, 魔力: 400, 幸運: 400, 精神: 400}
      hp: 300
      sanity: 50
      armor: 4
      weapon: {power: 39}
  blue: {main: blue}
script:
  red:
    order: [先攻]
    stat: [筋力]
    prepare: [奮起]
    plan: ["ガガガガガ無"]
  blue:
    stat: [耐久]
    plan: ["アアアアア無"]
dice: {red.initiative: [9], blue.initiative: [5], skirmish.stat: [敏捷]}
expect:
  rounds: [{advantages: {red: 5, blue: 0}}]
  sides: {red: {hp: 280, resolve: 2}}
