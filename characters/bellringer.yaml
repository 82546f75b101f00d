ruleset: showdown
name: 鐘撞き坊主
stats: {筋力: 410, 耐久: 220, 敏捷: 80, 魔力: 130, 幸運: 60, 精神: 170}
hp: 400
sanity: 60
armor: 10
weapon: {name: 撞木, power: 38, extra: 20}
fixed_sheets:
  - {1: オンスロート, 2: ガード}
  - {4: ガード, 5: アタック}
resolve: [百八つ目を撞くまで, 寺を建て直す, 弟子より先には逝かぬ]
abilities:
  - name: 残響
    rank: C
    kind: 異能
    text: 優位を取ってダメージを与えると、相手の精神力に8ダメージ
    effects:
      - {when: compared, if: won and dealt > 0, do: shock, amount: 8}
  - name: 除夜
    rank: A
    kind: 宝具
    text: 敵全員の精神力に25ダメージ
    use: declared
    limit: {day: 1}
    effects:
      - {when: declared, target: foes, do: shock, amount: 25}
