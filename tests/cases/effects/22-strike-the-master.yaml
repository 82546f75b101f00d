# The attack goes past the Servant: 5 + 3 - 1.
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
          - name: 影抜け
            effects:
              - {when: reach_master, do: set, amount: 1}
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
  ally: {orders: [A→乙のマスター 情 情]}
  enemy: {orders: [情情情]}
dice:
  ally.battle: [9, 9, 9]
  enemy.battle: [9, 9, 9]
  enemy.master.evade: [7]
  ally.damage: [3]
expect:
  sides: {enemy: {life: 40, master_hp: 13}}
