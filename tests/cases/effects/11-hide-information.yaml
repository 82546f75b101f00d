# Three 情報取得 and the Master's one learn nothing.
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
          - name: 隠蔽
            effects:
              - {when: information, target: foes, do: set, amount: 0}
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
  enemy: {orders: [情情情 マスター：1ターン目 情報取得]}
dice:
  ally.battle: [9, 9, 9]
  enemy.battle: [9, 9, 9]
expect:
  sides: {enemy: {info: {ally: 0}}}
