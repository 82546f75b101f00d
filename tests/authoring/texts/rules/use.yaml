# How an ability is used. With `terms: ""` it has no heading. All are invented, and model-labelled.
ranked:
  # Uses, with any verb
  この笛は一日に二度しか鳴らない。基礎勝率＋１０％。: &twice
    terms: ""
    use: declared
    limit: {day: 2}
    effects: &ten [{when: base_rate, do: add, amount: 10}]
  日に二回まで舞える。基礎勝率＋１０％。: *twice
  基礎勝率＋１０％。肩が凝るので、１日２回が限界。: *twice
  安価に名前を書いてください（１日２回まで）。基礎勝率＋１０％。: *twice
  基礎勝率＋１０％。使えるのは一戦に一度きり。:
    {terms: "", use: declared, limit: {battle: 1}, effects: *ten}
  基礎勝率＋１０％。同じラウンドに２回は使えない。:
    {terms: "", use: declared, limit: {round: 1}, effects: *ten}
  # Items
  使い切りが四つ、日が変わっても増えない。基礎勝率＋１０％。: &four
    {terms: "", use: declared, limit: {ever: 4}, effects: *ten}
  「丸薬」を４個持っている。使うと基礎勝率＋１０％。: *four
  一度使えば粉々に砕け散る。基礎勝率＋１０％。:
    {terms: "", use: declared, limit: {ever: 1}, effects: *ten}
  # Waits and stacks
  基礎勝率＋１０％。使った次のラウンドは声が嗄れていて使えない。:
    {terms: 任意, use: declared, cooldown: 1, effects: *ten}
  基礎勝率＋１０％。この秘術は２ラウンド続けて使用できない。:
    {terms: 任意, use: declared, cooldown: 1, effects: *ten}
  基礎勝率＋１０％。使用後は整備のため、続く３ラウンドの間は再使用できない。:
    {terms: 任意, use: declared, cooldown: 3, effects: *ten}
  基礎勝率＋１０％。同じタイミングに２回まで重ねて宣言でき、重ねた分だけ回数を消費する。:
    {terms: 任意, use: declared, stacks: 2, effects: *ten}
  令呪を１画いただきます。基礎勝率＋１０％。:
    {terms: 任意, use: declared, cost: {令呪: 1}, effects: *ten}
  # The declaration's own clause
  解放と同時に、敵メインに２点のダメージを与える。: &blow
    terms: ""
    use: declared
    effects: [{when: declared, do: damage, amount: 2}]
  安価であらかじめ宣言すると、敵メインに２点のダメージを与える。: *blow
  使うと告げれば、敵メインに２点のダメージを与える。: *blow
  開帳しましたら、敵メインに２点のダメージを与えます。: *blow
  いつでも使用できる。敵メインに２点のダメージを与える。: *blow
  離脱に合わせて宣言する。離脱判定の成功率＋２０％。:
    {terms: "", use: declared, effects: [{when: retreat_rate, do: add, amount: 20}]}
  真名解放を要さない。基礎勝率＋１０％。: {terms: "", effects: *ten}
  # Spans that go by it
  展開から２ラウンドの間、基礎勝率＋１０％。効果中、勝率補正＋５％。: &both_last
    terms: 任意
    use: declared
    effects:
      - {when: base_rate, do: add, amount: 10, lasts: 2}
      - {when: bonus_rate, do: add, amount: 5, lasts: 2}
  ２ラウンドの間、基礎勝率＋１０％。また同じ期間、勝率補正＋５％。: *both_last
  ２ラウンドの間、基礎勝率＋１０％。その間は勝率補正＋５％。: *both_last
  # Headings
  基礎勝率には１０％足す。: {terms: 装備（常時）, effects: *ten}
  基礎勝率を１０％足す。: {terms: 宣言特技, use: declared, effects: *ten}
  基礎勝率へ１０％足す。: {terms: Active (1/Round), use: declared, limit: {round: 1}, effects: *ten}
  基礎勝率に１０％足す。: {terms: タイミング：勝率算出時, effects: *ten}
  ラウンド終了時、対象のダメージを１点回復する。:
    {terms: 対象：味方メイン, effects: [{when: round_end, target: ally, do: heal, amount: 1}]}
  # Modes
  使用時に雷か霧を選ぶ。雷：敵メインに２点のダメージ／霧：基礎勝率＋１０％。: &modes
    terms: ""
    use: declared
    choices: [雷, 霧]
    effects:
      - {when: declared, if: "choice == '雷'", do: damage, amount: 2}
      - {when: base_rate, if: "choice == '霧'", do: add, amount: 10}
  次のうち１つを選んで使う。雷：敵メインに２点のダメージ。霧：基礎勝率＋１０％。: *modes
  # Uses that run out
  基礎勝率＋１０％。使用回数は４回（回復しない）。: *four
  基礎勝率＋１０％。４回使うと壊れる。: *four
  基礎勝率＋１０％。使用回数は２回で、翌日に回復する。: *twice
  基礎勝率＋１０％。二度使ったらその日はもう使えない。: *twice
  # What is no sign of being declared
  面倒な宣言は一切不要です。基礎勝率＋１０％。: {terms: "", effects: *ten}
  【耐】使用時、数値に＋５。: {terms: "", effects: [{when: value, if: "stat == '耐'", do: add, amount: 5}]}
  # Uses for each choice
  「雷」「霧」から１つを選んで使う。雷なら敵メインに２点のダメージ。霧なら基礎勝率＋１０％。それぞれ１日１回ずつ使える。:
    terms: ""
    use: declared
    limit: {choice: 1}
    choices: [雷, 霧]
    effects:
      - {when: declared, if: "choice == '雷'", do: damage, amount: 2}
      - {when: base_rate, if: "choice == '霧'", do: add, amount: 10}
  宣言制、回数は問わない。基礎勝率＋１０％。: {terms: "", use: declared, effects: *ten}
  １戦闘に１回、比較で受けるダメージを勝手に０にする。:
    {terms: "", limit: {battle: 1}, effects: [{when: hit_taken, do: set, amount: 0}]}
