ruleset: ranked
name: 星読みの射手
level: 68
stats: {筋: C, 耐: D, 敏: A, 魔: B, 運: B+}
counters:
  矢: {start: 4, max: 4}
abilities:
  - name: 森の加護
    rank: C
    text: 戦場が森なら基礎勝率+15
    effects:
      - {when: base_rate, if: "field('森')", do: add, amount: 15}
  - name: 連射
    rank: B
    kind: 体術
    text: 矢を1本使い、敏で優位を取った手のダメージ+1。「連射×2」で重ねられる
    use: declared
    cost: {矢: 1}
    stacks: 2
    effects:
      - {when: hit, if: "won and stat == '敏'", do: add, amount: 1}
  - name: 明日に届く矢
    rank: A
    kind: 宝具
    text: 空へ放った矢が、次のラウンドの開始時に1d3+2点のダメージを与える
    use: declared
    cost: {矢: 2}
    cooldown: 2
    effects:
      - {when: round_start, delay: 1, do: damage, amount: 1d3 + 2}
