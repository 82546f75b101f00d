# 攻撃力 5 is halved to 3, rounded up, for the attack and for a second one: 3 + 3 - 3 and 3 + 6 - 3.
ruleset: cycle
sides:
  ally:
    main:
      name: 甲
      servant:
        name: 甲の従者
        life: 40
        stats: {敏捷: 8, 攻撃力: 5, 防御力: 3, 命中: 2, 回避: 2}
        abilities:
          - name: 二連撃
            use: declared
            effects:
              - {when: power, do: multiply, amount: 0.5}
              - {when: attacked, do: strike, amount: "self.stat('攻撃力')"}
      master:
        name: 甲の主
        hp: 20
        stats: {攻撃力: 3, 防御力: 1, 命中: 1, 回避: 1}
  enemy:
    main:
      name: 乙
      servant:
        name: 乙の従者
        life: 40
        stats: {敏捷: 6, 攻撃力: 5, 防御力: 3, 命中: 2, 回避: 2}
      master:
        name: 乙の主
        hp: 20
        stats: {攻撃力: 3, 防御力: 1, 命中: 1, 回避: 1}
script:
  ally: {orders: [A(二連撃) 情 情]}
  enemy: {orders: [情情情]}
dice:
  ally.battle: [9, 9, 9]
  enemy.battle: [9, 9, 9]
  enemy.evade: [7, 7]
  ally.damage: [3, 6]
expect:
  sides: {enemy: {life: 31}}
