ruleset: cycle
name: 渡し場陣営
base: 河川敷
servant:
  name: 霧の渡し守イサナ
  class: ライダー
  life: 36
  stats: {敏捷: 8, 攻撃力: 5, 防御力: 3, 命中: 3, 回避: 2}
  noble_phantasm: {name: 彼岸までひと漕ぎ, cost: 6, power: 12}
  abilities:
    - name: 水棹さばき
      rank: B
      text: 回避+2
      use: declared
      limit: {battle: 2}
      effects:
        - {when: evasion, do: add, amount: 2}
  secrets:
    1: 水辺での戦いに慣れている
    3: 宝具は、舟そのものをぶつける一撃
    5: 嵐の夜に、村人全員を対岸へ運んだ伝承を持つ
master:
  name: 釣具屋の娘
  hp: 16
  stats: {攻撃力: 2, 防御力: 2, 命中: 2, 回避: 2}
  abilities:
    - name: 水つぶて
      kind: 魔術
      text: 敵のマスターを攻撃力4で攻撃する
      use: declared
      limit: {day: 2}
      effects:
        - {when: declared, target: foe_sub, do: strike, amount: 4}
    - name: 清めの塩
      kind: アイテム
      text: サーヴァントの現界値を6回復する
      use: declared
      cost: {塩: 1}
      effects:
        - {when: declared, target: ally, do: heal, amount: 6}
  counters:
    塩: {start: 2, refill: never}
