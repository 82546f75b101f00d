# Even a fixed アタック can be replaced. ブレイク breaks blue's ガード for 37.
ruleset: showdown
sides:
  red: {main: red}
  blue: {main: blue}
script:
  red:
    order: [先攻]
    stat: [筋力]
    plan: ["シート2\n相手がガードなら決意でブレイクに変更"]
  blue:
    stat: [耐久]
    plan: ["①ガード"]
dice: {red.initiative: [9], blue.initiative: [5], skirmish.stat: [敏捷]}
expect:
  rounds: [{advantages: {red: 1, blue: 0}}]
  sides: {red: {resolve: 2}, blue: {hp: 263}}
