# Blue's second sheet is locked and disclosed, so a plan that names no sheet has its ブレイク: 48.
ruleset: showdown
sides:
  red: {main: red}
  blue: {main: blue}
script:
  red:
    order: [先攻]
    stat: [魔力]
    disclose: [開示]
    plan: ["③ガード"]
  blue:
    stat: [耐久]
    sheet: [シート2]
    plan: ["①ガード"]
dice: {red.initiative: [9], blue.initiative: [5], skirmish.stat: [敏捷]}
expect:
  sides: {red: {hp: 252, tokens: 0}}
