# The Master's spell adds 5 to the Servant's next roll only: 4 + 5 + 3 beats 9, and then 4 + 3 does not.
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
          - name: 応える
            effects:
              - {when: attacked, do: clear, name: 声援}
      master:
        name: 甲の主
        hp: 20
        stats: {攻撃力: 3, 防御力: 1, 命中: 1, 回避: 1}
        abilities:
          - name: 声援
            use: declared
            effects:
              - {when: declared, target: ally, do: status, name: 声援}
              - {when: attack_roll, always: true, target: ally, if: "ally.status('声援')", do: add, amount: 5}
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
  ally: {orders: [情AA マスター：1ターン目 声援]}
  enemy: {orders: [情情情]}
dice:
  ally.battle: [4, 4, 4]
  enemy.battle: [9, 9, 9]
  enemy.evade: [7, 7]
  ally.damage: [3]
expect:
  sides: {enemy: {life: 35}}
