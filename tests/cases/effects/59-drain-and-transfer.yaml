# A hit drains 2 魔力 from the enemy, and the Master pays 4 HP to give the Servant, who took 5, 4 現界値.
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
          魔力: {start: 0}
        abilities:
          - name: 吸精
            effects:
              - {when: attacked, if: hit, target: foe, do: count, name: 魔力, amount: -2}
              - {when: attacked, if: hit, do: count, name: 魔力, amount: 2}
      master:
        name: 甲の主
        hp: 20
        stats: {攻撃力: 3, 防御力: 1, 命中: 1, 回避: 1}
        abilities:
          - name: 供給
            use: declared
            effects:
              - {when: declared, target: self, do: damage, amount: 4}
              - {when: declared, target: ally, do: heal, amount: 4}
  enemy:
    main:
      name: 乙
      servant:
        name: 乙の従者
        life: 40
        stats: {敏捷: 6, 攻撃力: 5, 防御力: 3, 命中: 2, 回避: 2}
        counters:
          魔力: {start: 5}
      master:
        name: 乙の主
        hp: 20
        stats: {攻撃力: 3, 防御力: 1, 命中: 1, 回避: 1}
script:
  ally: {orders: [A情情 マスター：2ターン目 供給]}
  enemy: {orders: [A情情]}
dice:
  ally.battle: [9, 9, 9]
  enemy.battle: [9, 9, 9]
  enemy.evade: [7]
  ally.damage: [3]
  ally.evade: [7]
  enemy.damage: [3]
expect:
  sides:
    ally: {life: 39, master_hp: 16, counters: {魔力: 2}}
    enemy: {counters: {魔力: 3}}
