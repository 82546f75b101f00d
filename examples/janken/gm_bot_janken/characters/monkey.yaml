ruleset: janken
name: 猿
hp: 18
strength: 1
