# Red ends the round at -21, is defeated, and pays two 決意 to leave at 1 HP.
ruleset: showdown
sides:
  red: {main: red}
  blue: {main: blue}
script:
  red:
    order: [先攻]
    stat: [筋力]
    plan: ["①回避②回避"]
    escape: [離脱]
  blue:
    stat: [耐久]
    plan: ["①オンスロート②オンスロート③アタック④アタック"]
dice: {red.initiative: [9], blue.initiative: [5], skirmish.stat: [敏捷]}
expect:
  over: true
  winner: blue
  sides: {red: {hp: 1, resolve: 1, fate: escaped}}
