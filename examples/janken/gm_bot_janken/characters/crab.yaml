ruleset: janken
name: 蟹
hp: 14
strength: 2
