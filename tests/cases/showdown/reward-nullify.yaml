# The 48 is under the order's 60 and lands; the 100 is nullified, and blue keeps its 優位.
ruleset: showdown
sides:
  red: {main: red}
  blue: {main: blue}
script:
  red:
    order: [先攻]
    stat: [魔力]
    plan: ["①アタック②回避\n60以上は無効化"]
  blue:
    stat: [耐久]
    plan: ["①アタック②オンスロート"]
dice: {red.initiative: [9], blue.initiative: [5], skirmish.stat: [敏捷]}
expect:
  skirmish: {red: 1, blue: 0}
  rounds: [{advantages: {red: 0, blue: 1}}]
  sides: {red: {hp: 252, tokens: 0, resolve: 3}}
