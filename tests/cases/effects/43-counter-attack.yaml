# The enemy misses, and is attacked in return with power 6: 6 + 3 - 3.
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
          - name: 後の先
            effects:
              - {when: was_attacked, if: not hit, do: strike, amount: 6}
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
  enemy: {orders: [A情情]}
dice:
  ally.battle: [9, 9, 9]
  enemy.battle: [9, 9, 9]
  ally.evade: [12]
  enemy.evade: [7]
  ally.damage: [3]
expect:
  sides: {ally: {life: 40}, enemy: {life: 34}}
