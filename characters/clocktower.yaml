ruleset: cycle
name: 時計店陣営
base: 商店街
servant:
  name: からくり射手の十三番
  class: アーチャー
  life: 32
  stats: {敏捷: 6, 攻撃力: 5, 防御力: 3, 命中: 4, 回避: 1}
  noble_phantasm:
    name: 正午の一矢
    cost: 7
    power: 9
    text: 必ず命中する
    effects:
      - {when: connects, if: "action == '宝具開放'", do: set, amount: 1}
  abilities:
    - name: 秒読み
      rank: C
      text: ３ターン目は攻撃力+2
      effects:
        - {when: power, if: turn == 3, do: add, amount: 2}
  secrets:
    1: 動きに、一定の拍子がある
    3: サイクルの終わりほど、攻撃が重くなる
    5: ある城下の時計塔で、時を告げていた人形である
master:
  name: 老時計師
  hp: 14
  stats: {攻撃力: 2, 防御力: 3, 命中: 3, 回避: 0}
  abilities:
    - name: 鳴子の糸
      kind: 魔術
      text: 奇襲を必ず察知する
      effects:
        - {when: detects, do: set, amount: 1}
