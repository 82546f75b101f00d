ruleset: cycle
name: Team Ferry
base: 河川敷
servant:
  name: Isana of the Mist Ferry
  class: Rider
  life: 36
  stats: {敏捷: 8, 攻撃力: 5, 防御力: 3, 命中: 3, 回避: 2}
  noble_phantasm: {name: Stroke to the Far Shore, cost: 6, power: 12}
  abilities:
    - name: Polework
      rank: B
      text: Evade +2
      use: declared
      limit: {battle: 2}
      effects:
        - {when: evasion, do: add, amount: 2}
  secrets:
    1: Used to fighting by water
    3: The Noble Phantasm rams with the boat itself
    5: Said to have ferried a whole village across on a stormy night
master:
  name: Tackle Shop Girl
  hp: 16
  stats: {攻撃力: 2, 防御力: 2, 命中: 2, 回避: 2}
  abilities:
    - name: Water Shot
      kind: 魔術
      text: Attacks the enemy Master with Power 4
      use: declared
      limit: {day: 2}
      effects:
        - {when: declared, target: foe_sub, do: strike, amount: 4}
    - name: Cleansing Salt
      kind: アイテム
      text: Restores 6 of the Servant's Life
      use: declared
      cost: {Salt: 1}
      effects:
        - {when: declared, target: ally, do: heal, amount: 6}
  counters:
    Salt: {start: 2, refill: never}
