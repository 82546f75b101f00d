ruleset: ranked
name: 見習い魔術師
master: true
level: 35
stats: {筋: E, 耐: E, 敏: D, 魔: C, 運: E}
abilities:
  # どちらも「種別：魔術」の任意使用なので、片方を使うともう片方の回数も減ります。
  - name: 強化
    rank: C
    kind: 魔術
    text: 選んだステータスで出した手の数値+5
    use: declared
    limit: {day: 3}
    choices: [筋, 耐, 敏, 魔]
    effects:
      - {when: value, if: "stat == choice", do: add, amount: 5}
  - name: 治癒
    rank: D
    kind: 魔術
    text: メインのダメージを2点回復
    use: declared
    limit: {day: 3, round: 1}
    effects:
      - {when: declared, target: ally, do: heal, amount: 2}
