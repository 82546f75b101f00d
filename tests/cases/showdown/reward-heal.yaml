# Red takes 48, and recovers 20 before the next slot.
ruleset: showdown
sides:
  red: {main: red}
  blue: {main: blue}
script:
  red:
    order: [先攻]
    stat: [魔力]
    plan: ["①アタック\nHP260以下なら回復"]
  blue:
    stat: [耐久]
    plan: ["①アタック"]
dice: {red.initiative: [9], blue.initiative: [5], skirmish.stat: [敏捷]}
expect:
  sides: {red: {hp: 272, tokens: 0, resolve: 3}}
