# Slot 1 is void, with no 優位. Slot 2 is played: 48 and 37.
ruleset: showdown
sides:
  red: {main: red}
  blue: {main: blue}
script:
  red:
    order: [先攻]
    stat: [筋力]
    plan: ["①回避②アタック\n回避にオンスロートならスキップ"]
  blue:
    stat: [耐久]
    plan: ["①オンスロート②アタック"]
dice: {red.initiative: [9], blue.initiative: [5], skirmish.stat: [敏捷]}
expect:
  rounds: [{advantages: {red: 0, blue: 0}}]
  sides: {red: {hp: 252, resolve: 2}, blue: {hp: 263}}
