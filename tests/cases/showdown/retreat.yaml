# Red leaves when slot 2 is shown, before its damage. Nobody wins.
ruleset: showdown
sides:
  red: {main: red}
  blue: {main: blue}
script:
  red:
    order: [先攻]
    stat: [筋力]
    plan: ["①アタック②回避\n相手がオンスロートなら撤退"]
  blue:
    stat: [耐久]
    plan: ["①アタック②オンスロート"]
dice: {red.initiative: [9], blue.initiative: [5], skirmish.stat: [敏捷]}
expect:
  over: true
  winner: null
  sides: {red: {hp: 252, resolve: 1, fate: retreated}}
