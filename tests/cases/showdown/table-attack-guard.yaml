# Red's アタック deals 3, and blue's ガード deals 0 with 優位.
ruleset: showdown
sides:
  red: {main: red}
  blue: {main: blue}
script:
  red:
    order: [先攻]
    stat: [筋力]
    plan: [①アタック]
  blue:
    stat: [耐久]
    plan: [①ガード]
dice: {red.initiative: [9], blue.initiative: [5], skirmish.stat: [敏捷]}
expect:
  rounds: [{advantages: {red: 0, blue: 1}}]
  sides: {red: {hp: 300}, blue: {hp: 297}}
