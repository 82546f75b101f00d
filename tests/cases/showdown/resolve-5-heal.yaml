# 100, 100, 48, an エキストラアタック of 25, and 48 leave red at -21. One 決意 lifts it to 29.
ruleset: showdown
sides:
  red: {main: red}
  blue: {main: blue}
script:
  red:
    order: [先攻]
    stat: [筋力]
    plan: ["①回避②回避"]
    react: [以後パス, 決意で回復]
  blue:
    stat: [耐久]
    plan: ["①オンスロート②オンスロート③アタック④アタック"]
dice: {red.initiative: [9], blue.initiative: [5], skirmish.stat: [敏捷]}
expect:
  over: false
  sides: {red: {hp: 29, resolve: 2}}
