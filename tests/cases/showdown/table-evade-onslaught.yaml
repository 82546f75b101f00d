# Red's 回避 deals 0, and blue's オンスロート deals 100 with 優位.
ruleset: showdown
sides:
  red: {main: red}
  blue: {main: blue}
script:
  red:
    order: [先攻]
    stat: [筋力]
    plan: [①回避]
  blue:
    stat: [耐久]
    plan: [①オンスロート]
dice: {red.initiative: [9], blue.initiative: [5], skirmish.stat: [敏捷]}
expect:
  rounds: [{advantages: {red: 0, blue: 1}}]
  sides: {red: {hp: 200}, blue: {hp: 300}}
