# Red's ブレイク deals 37, and blue's ブレイク deals 48.
ruleset: showdown
sides:
  red: {main: red}
  blue: {main: blue}
script:
  red:
    order: [先攻]
    stat: [筋力]
    plan: [①ブレイク]
  blue:
    stat: [耐久]
    plan: [①ブレイク]
dice: {red.initiative: [9], blue.initiative: [5], skirmish.stat: [敏捷]}
expect:
  rounds: [{advantages: {red: 0, blue: 0}}]
  sides: {red: {hp: 252}, blue: {hp: 263}}
