ruleset: cycle
name: Team Clockshop
base: 商店街
servant:
  name: Clockwork Bowman Thirteen
  class: Archer
  life: 32
  stats: {敏捷: 6, 攻撃力: 5, 防御力: 3, 命中: 4, 回避: 1}
  noble_phantasm:
    name: Noon Arrow
    cost: 7
    power: 9
    text: Always hits
    effects:
      - {when: connects, if: "action == '宝具開放'", do: set, amount: 1}
  abilities:
    - name: Countdown
      rank: C
      text: Power +2 on turn 3
      effects:
        - {when: power, if: turn == 3, do: add, amount: 2}
  secrets:
    1: It moves to a steady beat
    3: Its blows grow heavier as a cycle ends
    5: It is a doll that once told the hours in a castle town's clock tower
master:
  name: Old Watchmaker
  hp: 14
  stats: {攻撃力: 2, 防御力: 3, 命中: 3, 回避: 0}
  abilities:
    - name: Tripwire
      kind: 魔術
      text: Always detects an ambush
      effects:
        - {when: detects, do: set, amount: 1}
