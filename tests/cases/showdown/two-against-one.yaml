# The rulebook's example. Green's ガード blocks red's アタック (39 ÷ 10 = 3) for a 優位, and blue's ブレイク breaks it (52).
# In the 前哨戦 red has 400 + 400 ÷ 2 against 401 each time.
ruleset: showdown
sides:
  red: {main: red, alliance: 同盟, representative: true}
  blue: {main: blue, alliance: 同盟}
  green: {main: green}
script:
  red: {order: [先攻], stat: [筋力], plan: [①アタック]}
  blue: {plan: [①ブレイク]}
  green: {stat: [耐久], plan: [①ガード]}
dice: {red.initiative: [9], green.initiative: [5], skirmish.stat: [敏捷]}
expect:
  skirmish: {red: 3, blue: 0, green: 0}
  rounds: [{advantages: {red: 0, blue: 1, green: 1}}]
  sides: {red: {hp: 300}, blue: {hp: 300, tokens: 3}, green: {hp: 245}}
