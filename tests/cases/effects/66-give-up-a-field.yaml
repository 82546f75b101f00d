# Giving up the 神殿 cuts the 宝具's cost from 9 to 3. The ruin that it leaves does 1 damage a cycle to the enemy.
ruleset: cycle
field: [神殿]
sides:
  ally:
    main:
      name: 甲
      servant:
        name: 甲の従者
        life: 40
        stats: {敏捷: 8, 攻撃力: 5, 防御力: 3, 命中: 2, 回避: 2}
        noble_phantasm:
          name: 切り札
          cost: 9
          power: 10
        abilities:
          - name: 神殿崩し
            use: declared
            requires: "field('神殿')"
            effects:
              - {when: noble_cost, do: add, amount: -6}
              - {when: declared, target: field, do: clear, name: 神殿}
              - {when: declared, target: field, do: status, name: 廃墟, lasts: 2}
              - {when: round_end, always: true, if: "field('廃墟')", do: damage, amount: 1}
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
  ally: {orders: [宝情情 神殿崩し, 情情情, 情情情]}
  enemy: {orders: [情情情, 情情情, 情情情]}
dice:
  ally.battle: [9, 9, 9, 9, 9, 9, 9, 9, 9]
  enemy.battle: [9, 9, 9, 9, 9, 9, 9, 9, 9]
  enemy.evade: [7]
  ally.damage: [3]
expect:
  sides: {ally: {life: 37}, enemy: {life: 28}}
