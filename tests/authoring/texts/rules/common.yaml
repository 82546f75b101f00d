# Texts that have one reading, each with the ability that it means. `terms` is 常時発動 unless it is given.
# The ability's rank is B. All are invented, and model-labelled.
ranked:
  # One change, many verbs
  自陣の「基礎勝率」に「＋１０％」の補正を加える。: &base
    effects: &ten [{when: base_rate, do: add, amount: 10}]
  自陣の基礎勝率が１０％上昇します。: *base
  基礎勝率に＋１０％の補正が加算される。: *base
  自分の陣営は基礎勝率に１０％のプラス補正を受けます。: *base
  基礎勝率を＋１０％ブーストする。: *base
  全身に闘志をみなぎらせ、基礎勝率を１０％引き上げる。: *base
  交渉判定に＋２０％の補正を得る。戦闘では基礎勝率＋１０％。: *base
  敵陣の基礎勝率に１０％のペナルティを与える。: &foes_base
    effects: [{when: base_rate, target: foe, do: add, amount: -10}]
  敵陣は基礎勝率に「－１０％」の修正を受ける。: *foes_base
  ダメージ上限値は４点高くなる。:
    effects: [{when: cap, do: add, amount: 4}]
  自身が受けるダメージは常に１点軽減される。:
    effects: [{when: hit_taken, do: add, amount: -1}]
  そのラウンドで受けるダメージを２点減らす。:
    effects: [{when: round_damage, do: add, amount: -2}]
  １ラウンドに受けるダメージは３点を超えない。:
    effects: [{when: round_damage, do: at_most, amount: 3}]
  受けるダメージを２点軽減する（最低１点）。:
    effects: [{when: hit_taken, do: add, amount: "-(min(max(0, value - 1), 2))"}]
  自身の受けるダメージは最終的に半分になる（端数切り捨て）。:
    effects: [{when: round_damage, do: set, amount: floor(value * 0.5)}]
  最終勝率は最低でも２５％が保証される。: &floor
    effects: [{when: rate_floor, do: at_least, amount: 25}]
  自陣の勝率は２５％を下回らない。: *floor
  敵陣の最低保証を無効化する。:
    effects: [{when: rate_floor, target: foe, do: set, amount: 0}]

  # Stats, ranks and lists
  【筋】と【耐】に＋５％、【敏】に－５％の補正を受ける。:
    effects:
      - {when: value, if: stat == '筋' or stat == '耐', do: add, amount: 5}
      - {when: value, if: stat == '敏', do: add, amount: -5}
  【筋】を５％、【魔】を１０％上昇させる。:
    effects:
      - {when: value, if: stat == '筋', do: add, amount: 5}
      - {when: value, if: stat == '魔', do: add, amount: 10}
  【魔】以外のステータスに－５％。:
    effects: [{when: value, if: stat != '魔', do: add, amount: -5}]
  敵が【筋】を選択した場合、その数値を５％低下させる。:
    effects: [{when: value, if: foe_stat == '筋', target: foe, do: add, amount: -5}]
  【運】に＋１０％。:
    effects: [{when: rank, if: stat == '運', do: add, amount: 2}]
  敵陣の【運】を１ランク低いものとして扱う。:
    effects: [{when: rank, if: stat == '運', target: foe, do: add, amount: -1}]
  戦闘の１ラウンド目、敵陣の使用するステータスは全て「１ランク」下がったものとして扱われる。:
    effects: [{when: rank, if: round == 1 and stat != '運', target: foe, do: add, amount: -1}]

  # Conditions, before and after
  【筋】もしくは【敏】で勝った場合、与えるダメージに１点を加算する。:
    effects: [{when: hit, if: won and (stat == '筋' or stat == '敏'), do: add, amount: 1}]
  自分が【筋】を出し、相手が【魔】を出した場合、ダメージ＋１。:
    effects: [{when: hit, if: stat == '筋' and foe_stat == '魔', do: add, amount: 1}]
  「戦力の劣位」を受けた場合、その際に受ける「ダメージ」を「０点」にする。この効果は１ラウンドに１回まで。:
    limit: {round: 1}
    effects: [{when: hit_taken, if: lost, do: set, amount: 0}]
  自身が「軽傷」以上の「ダメージ」を受けている場合、基礎勝率に＋１５％。:
    effects: [{when: base_rate, if: self.wounds >= 1 and self.damage > 0, do: add, amount: 15}]
  軽傷なら基礎勝率＋５％、重傷なら＋１５％。:
    effects:
      - {when: base_rate, if: self.wounds == 1, do: add, amount: 5}
      - {when: base_rate, if: self.wounds >= 2, do: add, amount: 15}
  レベルが自分より１０以上高い相手に対し、最終勝率＋１０％。:
    effects: [{when: final_rate, if: foe.level - self.level >= 10, do: add, amount: 10}]
  「魔性」の特性を持つ敵に対しては、基礎勝率に「＋１５％」の補正を得る。:
    effects: [{when: base_rate, if: foe.has('魔性'), do: add, amount: 15}]
  基礎勝率＋１０％。人間相手には効果がない。:
    effects: [{when: base_rate, if: not foe.has('人間'), do: add, amount: 10}]
  水辺での戦闘において、自陣の基礎勝率は２０％上昇する。:
    effects: [{when: base_rate, if: field('水辺'), do: add, amount: 20}]
  与えるダメージ＋１。この効果は自身が負傷している場合にのみ発揮される。:
    effects: [{when: hit, if: self.wounds >= 1, do: add, amount: 1}]
  基礎勝率＋１５％。ただし１ラウンド目には適用されない。:
    effects: [{when: base_rate, if: round != 1, do: add, amount: 15}]
  敵陣の１ラウンド目の基礎勝率を－１０％する。:
    effects: [{when: base_rate, if: round == 1, target: foe, do: add, amount: -10}]
  敵は重傷の時、基礎勝率に－１０％の補正を受ける。:
    effects: [{when: base_rate, if: foe.wounds >= 2, target: foe, do: add, amount: -10}]
  そのラウンドで一度も劣位にならなかった場合、最終勝率＋１５％。:
    effects: [{when: final_rate, if: losses == 0, do: add, amount: 15}]
  自身が「メイン」で参戦している場合、【敏】の比較に「＋５％」の補正を得る。:
    position: [main]
    effects: [{when: value, if: stat == '敏', do: add, amount: 5}]

  # また, さらに, 代わりに, その場合
  基礎勝率＋１０％。相手が「竜」の特性を持つ場合、代わりに＋２０％する。:
    effects:
      - {when: base_rate, if: not foe.has('竜'), do: add, amount: 10}
      - {when: base_rate, if: foe.has('竜'), do: add, amount: 20}
  基礎勝率＋１０％。敵が神性を持つなら、さらに＋５％。:
    effects:
      - {when: base_rate, do: add, amount: 10}
      - {when: base_rate, if: foe.has('神性'), do: add, amount: 5}
  与えるダメージ＋１。相手が「竜種」なら、この効果は３倍になる。:
    effects:
      - {when: hit, if: not foe.has('竜種'), do: add, amount: 1}
      - {when: hit, if: foe.has('竜種'), do: add, amount: 3}
  相手が女性の場合、基礎勝率－１０％。その場合、与えるダメージも１点下がる。:
    effects:
      - {when: base_rate, if: foe.has('女性'), do: add, amount: -10}
      - {when: hit, if: foe.has('女性'), do: add, amount: -1}
  受けるダメージが１点増える代わりに、与えるダメージも１点増える。:
    effects: [{when: hit_taken, do: add, amount: 1}, {when: hit, do: add, amount: 1}]

  # Amounts that are worked out
  受けているダメージ２点につき、基礎勝率を＋５％する。この効果は最大＋２０％まで。:
    effects: [{when: base_rate, do: add, amount: "min(20, 5 * (self.damage // 2))"}]
  自身のレベルが相手より低いとき、その差だけ基礎勝率が上がる（上限２０％）。:
    effects:
      - {when: base_rate, if: self.level < foe.level, do: add, amount: "min(20, abs(foe.level - self.level))"}
  優位を得る度に、勝率補正に＋５％する。:
    effects: [{when: bonus_rate, do: add, amount: 5 * wins}]
  与えたダメージと同じだけ、自身のダメージを回復する。:
    effects: [{when: compared, do: heal, amount: dealt}]

  # Actions, results and leaving
  相手は、ラウンド終了時に１点のダメージを受ける。:
    effects: [{when: round_end, do: damage, amount: 1}]
  戦闘結果の判定に勝利した場合、相手に追加で２点のダメージを与える。:
    effects: [{when: round_end, if: won, do: damage, amount: 2}]
  劣位になった場合、その結果を引分として扱う。:
    effects: [{when: outcome, if: value == 劣位, do: set, amount: 引分}]
  自身の【敏】は相性によって半減されない。:
    effects: [{when: halved, if: stat == '敏', do: set, amount: 0}]
  「死亡」以外の「ダメージ」によるペナルティを受けない。:
    effects: [{when: wound_penalty, do: set, amount: 0}, {when: down_at, do: add, amount: 5}]
  戦闘から離脱する際、敵の妨害を受けない。:
    effects: [{when: hindered, do: set, amount: 0}]
  敵陣は戦闘から離脱できない。:
    effects: [{when: can_retreat, target: foe, do: set, amount: 0}]
  優位を取った時、敵に「毒」を１つ付与する。ラウンド終了時、「毒」１つにつき敵に１点のダメージを与える。:
    effects:
      - {when: compared, if: won, target: foe, do: status, name: 毒}
      - {when: round_end, do: damage, amount: foe.status('毒')}
  毒状態にならない。:
    effects: [{when: status_taken, if: name == '毒', do: set, amount: 0}]

  敵に与えたダメージの半分だけ回復する。:
    effects: [{when: compared, do: heal, amount: dealt / 2}]
  【耐】で優位、または引分になった場合、受けるダメージを１点減らす。:
    effects: [{when: hit_taken, if: won and stat == '耐' or drew and stat == '耐', do: add, amount: -1}]
  敵が無傷である、または重傷の場合、基礎勝率＋５％。:
    effects: [{when: base_rate, if: foe.damage == 0 or foe.wounds >= 2, do: add, amount: 5}]
  相性関係を逆転させる。:
    effects: [{when: halved, do: set, amount: halves_foe}, {when: halved, target: foe, do: set, amount: foe_halves}]

  ラウンド終了時、２点のダメージを負わせる。:
    effects: [{when: round_end, do: damage, amount: 2}]
  ダメージを与えられた時、敵に１点のダメージを与える。:
    effects: [{when: compared, if: taken > 0, do: damage, amount: 1}]
  【筋】を繰り出した手では、数値が５％高くなる。:
    effects: [{when: value, if: stat == '筋', do: add, amount: 5}]
  敵陣が「２名」以上で参戦している場合、基礎勝率から５％を差し引く。:
    effects: [{when: base_rate, if: foe.members >= 2, do: add, amount: -5}]
  最終勝率＋５％。ただし自身が「軽傷」以上のときは得られません。:
    effects: [{when: final_rate, if: not self.wounds >= 1, do: add, amount: 5}]
  基礎勝率に＋１０％。この効果が適用されるのは、戦場が「森」の場合に限られる。:
    effects: [{when: base_rate, if: field('森'), do: add, amount: 10}]

  敵に【筋】を選ばれた場合、受けるダメージを１点和らげます。:
    effects: [{when: hit_taken, if: foe_stat == '筋', do: add, amount: -1}]
  敵に優位を取られた場合、こちらも１点のダメージを返す。:
    effects: [{when: compared, if: lost, do: damage, amount: 1}]
  １ラウンド目を除き、敵陣の「ダメージ上限値」を「２点」低く扱う。:
    effects: [{when: cap, if: round != 1, target: foe, do: add, amount: -2}]
  「竜」以外の敵に対して、与えるダメージ－１。:
    effects: [{when: hit, if: not foe.has('竜'), do: add, amount: -1}]

  # Other abilities
  戦闘開始時、自身は宝具を封印する。:
    effects: [{when: battle_start, do: seal, match: {kind: 宝具}}]
  敵陣がこのスキルよりも低いランクの「忍び足」を持っている場合、その効果を無効化する。:
    effects: [{when: always, do: ignore, match: {name: 忍び足, rank_up_to: own-1}}]
  敵陣が持つBランク以下の「忍び足」の効果を無効にする。:
    effects: [{when: always, do: ignore, match: {name: 忍び足, rank_up_to: B}}]
  このスキルよりランクが低い敵の魔術は、効果を発揮しない。:
    effects: [{when: always, do: ignore, match: {kind: 魔術, rank_up_to: own-1}}]
  宝具以外の効果を受けない。:
    effects: [{when: always, do: ignore, match: {except: {kind: 宝具}, hostile: true}}]
  敵陣から受ける「基礎勝率」へのマイナス修正を受けない。:
    effects: [{when: always, do: ignore, match: {hostile: true, when: base_rate}}]
  敵の持つAランク以下の宝具を１つ複製する。:
    terms: 任意使用
    use: declared
    effects: [{when: declared, do: copy, amount: 1, match: {kind: 宝具, rank_up_to: A}}]
  敵は次のラウンドの終了まで宝具を使用できなくなる。:
    terms: 任意使用
    use: declared
    effects: [{when: declared, do: seal, match: {kind: 宝具}, lasts: 2}]

  # Uses, costs and spans
  敵のメインに１ｄ３点のダメージを与える。この効果は１日に１度しか使えない。:
    terms: ""
    use: declared
    limit: {day: 1}
    effects: [{when: declared, do: damage, amount: 1d3}]
  次のラウンドの基礎勝率を＋３０％する。使用後２ラウンドは再使用できない。:
    terms: 任意使用（１日３回・消費：令呪１画）
    use: declared
    limit: {day: 3}
    cost: {令呪: 1}
    cooldown: 2
    effects: [{when: base_rate, do: add, amount: 30, delay: 1}]
  この宝具は３ラウンド目以降にしか使用できない。与えるダメージを１点増加させる。効果は戦闘終了まで続く。:
    terms: 任意使用
    use: declared
    requires: round >= 3
    effects: [{when: hit, do: add, amount: 1, lasts: battle}]
  基礎勝率に＋５％。また、１日に１回だけ使用でき、そのラウンドの与えるダメージを＋１する。:
    terms: ""
    use: declared
    limit: {day: 1}
    effects:
      - {when: base_rate, do: add, amount: 5, always: true}
      - {when: hit, do: add, amount: 1, lasts: round}
  １戦闘に１度だけ、行動不能になるダメージを受けても残り１点で踏みとどまる。:
    terms: ""
    limit: {battle: 1}
    effects: [{when: falling, do: heal, amount: 1 - self.remaining}]
  使い捨て。敵に２点のダメージを与える。所持数３。:
    terms: ""
    use: declared
    limit: {ever: 3}
    effects: [{when: declared, do: damage, amount: 2}]
  【筋】【耐】の中から１つを指定する。指定したステータスに＋１０％の補正を与える。:
    terms: 任意使用
    use: declared
    choices: [筋, 耐]
    effects: [{when: value, if: stat == choice, do: add, amount: 10}]
  以下の効果から１つを選んで使用する。「剣」：与えるダメージ＋１。「旗」：基礎勝率＋１０％。:
    terms: 任意使用
    use: declared
    choices: [剣, 旗]
    effects:
      - {when: hit, if: choice == '剣', do: add, amount: 1}
      - {when: base_rate, if: choice == '旗', do: add, amount: 10}

  # A sentence that only gives the タイプ
  パッシブスキルです。基礎勝率＋１０％。:
    terms: ""
    effects: *ten
  宣言は不要。基礎勝率＋１０％。:
    terms: ""
    effects: *ten
  # Flavour inside a rule's own sentence
  持ち前の幸運で、基礎勝率が１０％上がる。: *base
  その威圧感が基礎勝率を１０％引き上げる。: *base
  目が利くので基礎勝率＋１０％。: *base
  基礎勝率が１０％上がるだけのスキル。: *base
  とにかく基礎勝率に＋１０％の加護を得る。: *base
  持っているだけで基礎勝率＋１０％。: *base
  このスキルの保持者がいる陣営は、基礎勝率を１０％上方修正する。: *base
  基礎勝率を算出する際、＋１０％の補正を加える。: *base
  傷口に塗るとダメージが２点治る軟膏。:
    terms: 任意使用
    use: declared
    effects: [{when: declared, do: heal, amount: 2}]
  # A quantity that is described, or named twice
  逃げる時の判定のダイス目に＋３０％。:
    effects: [{when: retreat_rate, do: add, amount: 30}]
  令呪を使った離脱のコストが１画になる。:
    effects: [{when: escape_cost, do: set, amount: 1}]
  ラウンド終了時に確定するダメージから２点を引く。:
    effects: [{when: round_damage, do: add, amount: "-2"}]
  １ラウンドで確定するダメージは４点を上限とする。:
    terms: ""
    effects: [{when: round_damage, do: at_most, amount: 4}]
  # Conditions
  重傷に追い込まれると【筋】に＋１０％。:
    effects: [{when: value, if: self.wounds >= 2 and stat == '筋', do: add, amount: 10}]
  2R以降、最終勝率+5%: &from_the_second
    effects: [{when: final_rate, if: round >= 2, do: add, amount: 5}]
  ２ラウンド目より、最終勝率に５％の加点。: *from_the_second
  最後の手は＋１０％される。:
    effects: [{when: value, if: hand == 3, do: add, amount: 10}]
  【筋】または【敏】を選択した手に＋５％。:
    terms: ""
    effects: [{when: value, if: stat == '筋' or stat == '敏', do: add, amount: 5}]
  自身が【敏】を使用する際、その数値に＋１０％。:
    terms: ""
    effects: [{when: value, if: stat == '敏', do: add, amount: 10}]
  基礎勝率は、重傷の間だけ＋１０％される。: &wounded
    effects: [{when: base_rate, if: self.wounds >= 2, do: add, amount: 10}]
  条件：自身が重傷。基礎勝率＋１０％。: *wounded
  ダメージが５点に達したら、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: self.damage >= 5, do: add, amount: 10}]
  敵のレベルが自身より高い時は基礎勝率＋１０％、低い時は－５％。:
    effects:
      - {when: base_rate, if: self.level < foe.level, do: add, amount: 10}
      - {when: base_rate, if: self.level > foe.level, do: add, amount: "-5"}
  基礎勝率＋１０％。ただし１ラウンド目を除く。:
    effects: [{when: base_rate, if: round != 1, do: add, amount: 10}]
  敵の最終勝率が８０％を超える場合、８０％に抑える。:
    effects: [{when: final_rate, target: foe, do: at_most, amount: 80}]
  # Whose it is, and which way round
  この者と対峙した敵は離脱を行えない。:
    effects: [{when: can_retreat, target: foe, do: set, amount: 0}]
  全ての敵に対して基礎勝率＋１０％。: *base
  引分となった比較は、自陣が優位を得たものとして扱う。:
    effects: [{when: outcome, if: value == 引分, do: set, amount: 優位}]
  優位を取った時のダメージが２点になる。:
    effects: [{when: hit, if: won, do: set, amount: 2}]
  デメリット：受けるダメージ＋１:
    effects: [{when: hit_taken, do: add, amount: 1}]
  # Two clauses that are one effect
  重傷になってもステータスは下がらない。:
    effects: [{when: wound_penalty, do: set, amount: 0}]
  戦闘からの離脱を試みた場合、必ず成功する。:
    effects: [{when: hindered, do: set, amount: 0}]
  # What a match leaves out
  宝具以外のCランク以下の敵のスキルを打ち消す。:
    effects: [{when: always, do: ignore, match: {rank_up_to: C, except: {kind: 宝具}}}]
  敵の魔術を無効化する。ただしＡランク以上のものには効かない。:
    effects: [{when: always, do: ignore, match: {kind: 魔術, except: {rank_from: A}}}]
  # Spans, waits, costs and stocks
  次のラウンドの最終勝率に＋２０％を得るが、このラウンドは－１０％。:
    terms: 任意使用
    use: declared
    effects:
      - {when: final_rate, do: add, amount: 20, delay: 1}
      - {when: final_rate, do: add, amount: "-10", lasts: round}
  基礎勝率＋１０％。次のラウンドの終了時まで使えなくなる。: &waits
    terms: 任意使用
    use: declared
    cooldown: 1
    effects: *ten
  基礎勝率＋１０％。１ラウンド空けないと再使用できない。: *waits
  令呪１画と引き換えに、基礎勝率＋１０％。: &seal
    terms: 任意使用
    use: declared
    cost: {令呪: 1}
    effects: *ten
  使用時に令呪を１画失う。基礎勝率＋１０％。: *seal
  基礎勝率＋１０％（消耗品、２個）。: &two
    terms: 任意使用
    use: declared
    limit: {ever: 2}
    effects: *ten
  基礎勝率＋１０％。所持数は２個で、使った分は戻らない。: *two
  基礎勝率＋１０％。所持数２。補充はされない。: *two
  基礎勝率＋１０％。連発はできない。: *waits
  # With no タイプ, what waits for its own condition is not declared
  １ラウンド中に優位を４回以上取った場合、最終勝率＋１０％。:
    terms: ""
    effects: [{when: final_rate, if: wins >= 4, do: add, amount: 10}]
  受けるダメージを１点軽減。この効果は１ラウンドに１回まで。:
    terms: ""
    limit: {round: 1}
    effects: [{when: hit_taken, do: add, amount: "-1"}]
  普段は基礎勝率＋５％、重傷なら＋１５％。:
    effects:
      - {when: base_rate, if: not self.wounds >= 2, do: add, amount: 5}
      - {when: base_rate, if: self.wounds >= 2, do: add, amount: 15}
  一日に一度、致命傷を受けても倒れない。:
    limit: {day: 1}
    effects: [{when: falling, do: heal, amount: 1 - self.remaining}]

  # So many and no fewer, and none at all
  傷を１点も受けていなければ、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: self.damage == 0, do: add, amount: 10}]
  敵がダメージを４点も負っていない間、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: foe.damage < 4, do: add, amount: 10}]
  令呪が１画も残っていないなら、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: "self.counter('令呪') == 0", do: add, amount: 10}]
  # On doing something
  基礎勝率の計算にあたり、＋１０％の補正を得る。: *base
  戦闘に際して、基礎勝率＋１０％。: *base
  基礎勝率＋１０％。発動に際し、令呪を一画払わねばならない。: &sealed
    {terms: 任意使用, use: declared, cost: {令呪: 1}, effects: *ten}
  基礎勝率＋１０％。使うたびに令呪が１画減る。: *sealed
  基礎勝率＋１０％。使用の代償として令呪を１画失う。: *sealed
  令呪１画をコストとして、基礎勝率＋１０％。: *sealed
  基礎勝率＋１０％。１回につき令呪を１角消費する。: *sealed
  基礎勝率＋１０％。使い捨てで、補給はできない。:
    {terms: 任意使用, use: declared, limit: {ever: 1}, effects: *ten}
  宣言不要で基礎勝率＋５％。使用すると最終勝率＋１０％。:
    terms: 任意使用
    use: declared
    effects: [{when: base_rate, do: add, amount: 5, always: true}, {when: final_rate, do: add, amount: 10}]
  令呪一画で撤退に成功する。:
    effects: [{when: escape_cost, do: set, amount: 1}]
  発動したセット中、全ステータスに＋５％。:
    {terms: 任意使用, use: declared, effects: [{when: value, do: add, amount: 5, lasts: set}]}
  使用ラウンドのみ、基礎勝率＋１０％。:
    {terms: 任意使用, use: declared, effects: [{when: base_rate, do: add, amount: 10, lasts: round}]}
  戦場が「砂漠」なら最終勝率＋５％。そうではないときは最終勝率－５％。:
    effects:
      - {when: final_rate, if: "field('砂漠')", do: add, amount: 5}
      - {when: final_rate, if: "not field('砂漠')", do: add, amount: -5}
  優位を取った時、自身のダメージを２点回復する。さらに敵に２点の追加ダメージを与える。:
    effects: [{when: compared, if: won, do: heal, amount: 2}, {when: hit, if: won, do: add, amount: 2}]
  # Politeness, manner and whatever rounds a rule off
  基礎勝率を１０％上げるようにしております。: *base
  基礎勝率が１０％上がる仕組みです。: *base
  基礎勝率がふんわり１０％上がるってわけ。: *base
  基礎勝率を豪快に１０パーセント持ち上げる。: *base
  拙者の基礎勝率が１０％上がるでござる。: *base
  見た目は冴えないが、基礎勝率＋１０％。: *base
  天候を問わず基礎勝率＋１０％。: *base
  これを着ていれば基礎勝率＋１０％。: *base
  その雄叫びは敵陣の基礎勝率を１０％下げる。: *foes_base
  お相手の基礎勝率を１０％お下げいたします。: *foes_base
  あちらの基礎勝率が１０％下がります。: *foes_base
  敵は足を取られ、基礎勝率が１０％下がる。: *foes_base
  敵を惑わせ、その基礎勝率を１０％下げる。: *foes_base
  ダメージを負ってるなら基礎勝率＋１０％。:
    effects: [{when: base_rate, if: self.damage > 0, do: add, amount: 10}]
  # A verb that is not listed goes by its characters or its sound
  基礎勝率を１０％積み増す。: *base
  基礎勝率に１０％のせる。: *base
  敵陣の基礎勝率から１０％を控除する。: *foes_base
  敵陣の基礎勝率を１０％低減。: *foes_base
  基礎勝率を二十引き上げる。:
    effects: [{when: base_rate, do: add, amount: 20}]
  一度の比較で食らうダメージは最大でも３点。:
    effects: [{when: hit_taken, do: at_most, amount: 3}]
  魔力で比べるときは５だけプラス。:
    effects: [{when: value, if: stat == '魔', do: add, amount: 5}]
  # Where a sentence ends
  基礎勝率が１０％上がるので、どんどん攻めましょう。: *base
  見よ、この気迫！基礎勝率＋１０％！: *base
  基礎勝率＋１０％ｗｗｗ強すぎ: *base
  基礎勝率＋１０％（ずるい）。: *base
  基礎勝率＋１０％。コストは一切ありません。: *base
  # Signs, arrows and brackets are read too
  ダメージ≧４のとき、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: self.damage >= 4, do: add, amount: 10}]
  耐で優位⇒自分のダメージを１点回復:
    effects: [{when: compared, if: won and stat == '耐', do: heal, amount: 1}]
  敵の体術（ランクＣ以下）を無効化する。:
    effects: [{when: always, do: ignore, match: {kind: 体術, rank_up_to: C}}]
  基礎勝率＋１０％。何者もこれを封じることはできない。:
    unstoppable: "true"
    effects: *ten
  １ラウンド目は基礎勝率＋１０％、以降は－５％。:
    effects:
      - {when: base_rate, if: round == 1, do: add, amount: 10}
      - {when: base_rate, if: round > 1, do: add, amount: -5}
  行動不能になる時、ダメージを２点回復して踏みとどまる。:
    effects: [{when: falling, do: heal, amount: 2}]
  # Using it, and using it up
  ご使用になりますと、基礎勝率＋１０％。: &used
    terms: 任意使用
    use: declared
    effects: *ten
  栓を抜いて飲めば、基礎勝率＋１０％。: *used
  基礎勝率＋１０％。使用すると砕け散る。: &once
    terms: 任意使用
    use: declared
    limit: {ever: 1}
    effects: *ten
  基礎勝率＋１０％。一度使ったらそれっきり。: *once
  基礎勝率＋１０％。使用した札は消滅する。: *once
  基礎勝率＋１０％。使用と同時に消費される。: *once
  # 常に needs no declaring, unless it is said of the declaration's own span
  常に最終勝率＋５％。使用時、基礎勝率＋１０％。: &both
    terms: 任意使用
    use: declared
    effects:
      - {when: final_rate, do: add, amount: 5, always: "true"}
      - {when: base_rate, do: add, amount: 10}
  最終勝率は自動的に５％上がる。宣言すると基礎勝率＋１０％。: *both
  使用したラウンドは常に基礎勝率＋１０％。:
    terms: 任意使用
    use: declared
    effects: [{when: base_rate, do: add, amount: 10, lasts: round}]
  基礎勝率が１０％上がる。宣言はいりません。: {terms: "", effects: *ten}
  甲羅が厚いため、基礎勝率が１０％上がる。: *base
  ６回の比較のうち優位が５回以上なら、最終勝率＋５％。:
    effects: [{when: final_rate, if: wins >= 5, do: add, amount: 5}]
  自陣の参加者が１人の場合、基礎勝率＋１０％。:
    effects: [{when: base_rate, if: self.members == 1, do: add, amount: 10}]
  基礎勝率＋１０％。使用すると割れて失われる。:
    {terms: 任意使用, use: declared, limit: {ever: 1}, effects: *ten}
  基礎勝率＋１０％。代償：使用時、自身に１点のダメージ:
    terms: 任意使用
    use: declared
    effects: [{when: base_rate, do: add, amount: 10}, {when: declared, target: self, do: damage, amount: 1}]
showdown:
  敵の攻撃によって受けるダメージを３減らす。:
    effects: [{when: hit_taken, do: add, amount: -3}]
  装甲＋５。代償として、ラウンド終了時に自分のHPが２減る。:
    terms: ""
    effects: [{when: armor, do: add, amount: 5}, {when: round_end, target: self, do: damage, amount: 2}]
  前哨戦の先攻決めのダイスに＋１。:
    effects: [{when: initiative, do: add, amount: 1}]
  前哨戦では、比べる能力値を２０高いものとして扱う。:
    effects: [{when: skirmish, do: add, amount: 20}]
  精神力が半分を切ったら装甲－５。:
    effects: [{when: armor, if: self.sanity < self.max_sanity / 2, do: add, amount: "-5"}]
  ＨＰが０以下になった時、１戦闘に１度だけＨＰを３０回復する。:
    terms: ""
    limit: {battle: 1}
    effects: [{when: falling, do: heal, amount: 30}]
  ガードで優位を取ると、相手に10ダメージ。:
    effects: [{when: compared, if: won and action == 'ガード', do: damage, amount: 10}]
  威力+15。装甲を無視する。:
    effects: [{when: power, do: add, amount: 15}, {when: armor, if: attacking, target: foe, do: set, amount: 0}]
  HPが半分以下の時、与えるダメージが20%上昇する。:
    effects: [{when: hit, if: self.hp <= self.max_hp / 2, do: multiply, amount: 1.2}]
  HPを20消費し、アタックの威力を2倍にする。:
    terms: 任意使用
    use: declared
    cost: {HP: 20}
    effects: [{when: power, if: action == 'アタック', do: multiply, amount: 2}]

cycle:
  宝具に必要な現界値の消費が３減る。:
    effects: [{when: noble_cost, do: add, amount: -3}]
  現界値が半分もない間、与えるダメージ＋２。:
    effects: [{when: hit, if: self.life < self.max_life / 2, do: add, amount: 2}]
  # A stat itself, unless the change depends on the attack: a 宝具 does not strike with 攻撃力.
  攻撃力が常に１高い。:
    effects: [{when: stat, if: stat == '攻撃力', do: add, amount: 1}]
  クイックの攻撃力に＋１。:
    effects: [{when: power, if: action == 'Q攻撃', do: add, amount: 1}]
  宝具開放に必要な現界値が２少なくなる。:
    effects: [{when: noble_cost, do: add, amount: "-2"}]
  現界値を毎サイクル１点ずつ回復する。:
    effects: [{when: round_end, do: heal, amount: 1}]
  ３ターン目は攻撃力+2。:
    effects: [{when: power, if: turn == 3, do: add, amount: 2}]
  攻撃を回避した時、攻撃力6で反撃する。:
    effects: [{when: was_attacked, if: not hit, do: strike, amount: 6}]
  サーヴァントの現界値を1d6回復する。1日2回。:
    terms: ""
    use: declared
    limit: {day: 2}
    effects: [{when: declared, target: ally, do: heal, amount: 1d6}]
