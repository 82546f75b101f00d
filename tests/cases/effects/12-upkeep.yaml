# Keeping the familiar takes 2 off 魔力 and its maximum, so a refill of 9 stops at 3.
ruleset: cycle
sides:
  ally:
    main:
      name: 甲
      servant:
        name: 甲の従者
        life: 40
        stats: {敏捷: 8, 攻撃力: 5, 防御力: 3, 命中: 2, 回避: 2}
        counters:
          魔力: {start: 5, max: 5}
        abilities:
          - name: 使い魔の維持
            effects:
              - {when: battle_start, do: expand, name: 魔力, amount: -2}
              - {when: round_end, do: count, name: 魔力, amount: 9}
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
  ally: {orders: [護護護]}
  enemy: {orders: [護護護]}
dice:
  ally.battle: [9, 9, 9]
  enemy.battle: [9, 9, 9]
expect:
  sides: {ally: {counters: {魔力: 3}}}
