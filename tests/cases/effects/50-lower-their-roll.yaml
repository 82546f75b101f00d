# Its one use is kept until the enemy rolls 10 or more. The 7 hits for 5, and the 11 falls to 5 and misses.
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
          - name: 邪視
            limit: {battle: 1}
            effects:
              - {when: attack_roll, target: foes, if: value >= 10, do: add, amount: -6}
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
  ally: {orders: [情情情]}
  enemy: {orders: [AA情]}
dice:
  ally.battle: [9, 9, 9]
  enemy.battle: [7, 11, 7]
  ally.evade: [7, 7]
  enemy.damage: [3, 3]
expect:
  sides: {ally: {life: 35, uses: {邪視: 0}}}
