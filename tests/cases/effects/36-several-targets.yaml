# Each enemy Servant is attacked with power 4: 4 + 3 - 3.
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
          - name: 薙ぎ払い
            use: declared
            effects:
              - {when: declared, target: foe_mains, do: strike, amount: 4}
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
  third:
    main:
      name: 丙
      servant:
        name: 丙の従者
        life: 40
        stats: {敏捷: 4, 攻撃力: 5, 防御力: 3, 命中: 2, 回避: 2}
      master:
        name: 丙の主
        hp: 20
        stats: {攻撃力: 3, 防御力: 1, 命中: 1, 回避: 1}
script:
  ally: {orders: [護(薙ぎ払い) 護 護]}
  enemy: {orders: [護護護]}
  third: {orders: [護護護]}
dice:
  ally.battle: [9, 9, 9]
  enemy.battle: [9, 9, 9]
  third.battle: [9, 9, 9]
  enemy.evade: [7]
  third.evade: [7]
  ally.damage: [3, 3]
expect:
  sides: {enemy: {life: 36}, third: {life: 36}}
