# 防御力 3 + 3 is halved on turn 1 (5 + 3 - 3), and ignored on turn 2 (5 + 3).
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
          - name: 鎧通し
            effects:
              - {when: defence, target: foe, do: multiply, amount: 0.5}
          - name: 徹し
            use: declared
            effects:
              - {when: defence, target: foe, do: set, amount: 0}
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
  ally: {orders: [A A(徹し) 情]}
  enemy: {orders: [防防情]}
dice:
  ally.battle: [9, 9, 9]
  enemy.battle: [9, 9, 9]
  enemy.defend: [3, 3]
  enemy.evade: [7, 7]
  ally.damage: [3, 3]
expect:
  sides: {enemy: {life: 27}}
