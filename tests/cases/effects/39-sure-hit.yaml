# It hits although the evasion rolls 12, and the enemy's invulnerability is ignored: 5 + 3 - 3.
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
          - name: 必中
            effects:
              - {when: connects, do: set, amount: 1}
              - {when: always, do: ignore, match: {tag: 無敵}}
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
        abilities:
          - name: 不壊
            tags: [無敵]
            effects:
              - {when: hit_taken, do: set, amount: 0}
      master:
        name: 乙の主
        hp: 20
        stats: {攻撃力: 3, 防御力: 1, 命中: 1, 回避: 1}
script:
  ally: {orders: [A情情]}
  enemy: {orders: [情情情]}
dice:
  ally.battle: [9, 9, 9]
  enemy.battle: [9, 9, 9]
  enemy.evade: [12]
  ally.damage: [3]
expect:
  sides: {enemy: {life: 35}}
