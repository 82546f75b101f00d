# Red's ガード deals 0 with 優位, and blue's アタック deals 4.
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
    plan: [①アタック]
dice: {red.initiative: [9], blue.initiative: [5], skirmish.stat: [敏捷]}
expect:
  rounds: [{advantages: {red: 1, blue: 0}}]
  sides: {red: {hp: 296}, blue: {hp: 300}}
