ruleset: ranked
name: Apprentice Mage
master: true
level: 35
stats: {筋: E, 耐: E, 敏: D, 魔: C, 運: E}
abilities:
  # Both are declared spells (kind: 魔術), so using either spends the other's uses too.
  - name: Reinforce
    rank: C
    kind: 魔術
    text: Adds 5 to hands played with the chosen stat
    use: declared
    limit: {day: 3}
    choices: [筋, 耐, 敏, 魔]
    effects:
      - {when: value, if: "stat == choice", do: add, amount: 5}
  - name: Cure
    rank: D
    kind: 魔術
    text: Heals 2 of the main's damage
    use: declared
    limit: {day: 3, round: 1}
    effects:
      - {when: declared, target: ally, do: heal, amount: 2}
