ruleset: showdown
name: 影縫いの仕立屋
stats: {筋力: 100, 耐久: 130, 敏捷: 300, 魔力: 380, 幸運: 150, 精神: 210}
hp: 280
sanity: 70
armor: 6
weapon: {name: 裁ち鋏, power: 40, extra: 30}
fixed_sheets:
  - {2: ブレイク}
  - {1: アタック, 3: 回避}
  - {5: ガード}
  - {4: アタック, 6: ブレイク}
resolve: [花嫁衣装を仕上げる, 名前を取り戻す, 誰の言いなりにもならない]
abilities:
  - name: 繕い
    rank: C
    kind: 魔術
    text: ラウンドの終わりに、HPを10回復する
    effects:
      - {when: round_end, do: heal, amount: 10}
  - name: 影縫い
    rank: B
    kind: 魔術
    text: 回避されても、攻撃が当たる
    use: declared
    secret: true
    limit: {day: 1}
    effects:
      - {when: multiplier, if: "foe_action == '回避' and action in ['アタック', 'ブレイク']", do: at_least, amount: 1}
