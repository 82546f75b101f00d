# Both name a path in secret. They match in cycle 1, so it deals 5; in cycle 2 they differ, and it deals 5 + 6.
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
          - name: 三叉の突き
            use: declared
            choices: [左, 右]
            effects:
              - {when: power, if: "not (choice == '左' and foe.status('左') or choice == '右' and foe.status('右'))", do: add, amount: 6}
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
          - name: 読み
            use: declared
            choices: [左, 右]
            effects:
              - {when: declared, if: "choice == '左'", do: status, name: 左, lasts: round}
              - {when: declared, if: "choice == '右'", do: status, name: 右, lasts: round}
      master:
        name: 乙の主
        hp: 20
        stats: {攻撃力: 3, 防御力: 1, 命中: 1, 回避: 1}
script:
  ally: {orders: ["A情情 三叉の突き(左)", "A情情 三叉の突き(左)"]}
  enemy: {orders: ["情情情 読み(左)", "情情情 読み(右)"]}
dice:
  ally.battle: [9, 9, 9, 9, 9, 9]
  enemy.battle: [9, 9, 9, 9, 9, 9]
  enemy.evade: [7, 7]
  ally.damage: [3, 3]
expect:
  sides: {enemy: {life: 24}}
