# Red's ガード deals 0, and blue's ブレイク deals 48 with 優位.
ruleset: showdown
sides:
  red: {main: red}
  blue: {main: blue}
script:
  red:
    order: [先攻]
    stat: [筋力]
    plan: [①ガード]
  blue:
    stat: [耐久]
    plan: [①ブレイク]
dice: {red.initiative: [9], blue.initiative: [5], skirmish.stat: [敏捷]}
expect:
  rounds: [{advantages: {red: 0, blue: 1}}]
  sides: {red: {hp: 252}, blue: {hp: 300}}
