# Red's ブレイク would lose to アタック. Replaced by ガード it takes 4, and gains the 優位.
ruleset: showdown
sides:
  red: {main: red}
  blue: {main: blue}
script:
  red:
    order: [先攻]
    stat: [魔力]
    plan: ["①ブレイク\n①なら確認"]
    react: [ガードに変更, パス]
  blue:
    stat: [耐久]
    plan: ["①アタック"]
dice: {red.initiative: [9], blue.initiative: [5], skirmish.stat: [敏捷]}
expect:
  rounds: [{advantages: {red: 1, blue: 0}}]
  sides: {red: {hp: 296, tokens: 0, resolve: 3}}
