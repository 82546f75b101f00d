# Slot 1 is played: 48 and 37. Slots 2 to 6 are not.
ruleset: showdown
sides:
  red: {main: red}
  blue: {main: blue}
script:
  red:
    order: [先攻]
    stat: [筋力]
    plan: ["①アタック②回避③アタック\n相手がオンスロートなら中断"]
  blue:
    stat: [耐久]
    plan: ["アオアアアア"]
dice: {red.initiative: [9], blue.initiative: [5], skirmish.stat: [敏捷]}
expect:
  over: false
  sides: {red: {hp: 252, resolve: 2}, blue: {hp: 263}}
