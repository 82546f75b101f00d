# Texts about other abilities, statuses and fields, in the form of common.yaml. All are invented, and model-labelled.
ranked:
  # Which abilities are meant
  敵が使う体術は、Ｃランク以下ならどれも無効になる。: &low_arts
    effects: [{when: always, do: ignore, match: {kind: 体術, rank_up_to: C}}]
  敵陣の体術のうち、ランクがＢ未満のものは効力を失う。: *low_arts
  敵の体術については、そのランクがＣ以下であれば、これを無効とする。: *low_arts
  敵の体術を打ち消す。ただしＣランク以下のものに限る。: *low_arts
  敵の体術を無効にする。無効にできるのはＣランクまで。: *low_arts
  敵のＣランク以下の体術を無効にする。それより上は防げない。: *low_arts
  体術を弾く。敵のＣランク以下の体術を無効にする。: *low_arts
  自陣に向けられた敵の異能は、Ｂランク以下であれば無効化される。: &aimed
    effects: [{when: always, do: ignore, match: {kind: 異能, rank_up_to: B, hostile: true}}]
  Ｂランク以下の異能が自陣に及ぼす効果を無効にする。: *aimed
  敵のＢランク以下の異能は自陣に届かない。: *aimed
  Ｂランク以下の異能を寄せ付けない。: *aimed
  自陣を対象とするＤランク以下の効果を残らず無効にする。:
    effects: [{when: always, do: ignore, match: {rank_up_to: D, hostile: true}}]
  敵の能力であって、自陣の最終勝率を変動させるものは適用されない。: &final_rate
    effects: [{when: always, do: ignore, match: {when: final_rate, hostile: true}}]
  敵のスキルだろうが宝具だろうが、自陣の最終勝率をいじる効果は受けない。: *final_rate
  敵による最終勝率の低下を無効化する。: *final_rate
  敵の効果によるダメージを受けない。:
    effects: [{when: always, do: ignore, match: {do: [damage, wound], hostile: true}}]
  敵の対魔力をランク関係なく無効にする。:
    effects: [{when: always, do: ignore, match: {name: 対魔力}}]
  敵の「邪視」タグを持つ能力を無効にする。:
    effects: [{when: always, do: ignore, match: {tag: 邪視}}]
  敵の「幻術」は効果を失う。: &by_name
    effects: [{when: always, do: ignore, match: {name: 幻術}}]
  敵は「幻術」の恩恵を受けられない。: *by_name
  敵の「幻術」は無効として扱う。: *by_name
  敵の「幻術」を無効にする。味方のものには影響しない。: *by_name
  「竜」を持つ敵の礼装を無効にする。:
    effects: [{when: always, if: "foe.has('竜')", do: ignore, match: {kind: 礼装}}]

  # Exceptions
  敵のＢランク以下の異能を無効にする。ただし敵が自分自身に掛けるものは対象外。: *aimed
  敵の能力を無効にする。ただし宝具と礼装は別。:
    effects: [{when: always, do: ignore, match: {except: {kind: [宝具, 礼装]}}}]
  敵の異能を無効にするが、Ａランク以上のものまでは防げない。: &but_the_top
    effects: [{when: always, do: ignore, match: {kind: 異能, except: {rank_from: A}}}]
  敵の異能を無効にする。ただしＡランク以上のものについてはこの限りでない。: *but_the_top
  敵のスキルを無効にする。ただし、このスキルよりランクの高いものには通じない。:
    effects: [{when: always, do: ignore, match: {rank_up_to: own, except: {kind: 宝具}}}]
  敵の礼装を無効にする。味方メインの礼装も無効になる。:
    effects:
      - {when: always, do: ignore, match: {kind: 礼装}}
      - {when: always, target: ally, do: ignore, match: {kind: 礼装}}
  敵のＤランク以下のスキルを無効にする。宝具も例外ではない。: &nobles_too
    effects: [{when: always, do: ignore, match: {rank_up_to: D}}]
  敵のＤランク以下のスキルを無効にする（宝具を含む）。: *nobles_too
  宝具を含む敵のＤランク以下のスキルを無効にする。: *nobles_too
  敵の礼装を無効にする。たとえＥＸランクであっても無効にできる。:
    effects: [{when: always, do: ignore, match: {kind: 礼装}}]

  # Seals, and being beyond them
  敵のスキルによる封印を受け付けない。: &no_seals
    effects: [{when: always, do: ignore, match: {do: seal, hostile: true}}]
  敵から受ける封印効果は無効となる。: *no_seals
  基礎勝率＋５％。このスキルは封印されていても効果を発揮する。: &unstoppable
    unstoppable: true
    effects: [{when: base_rate, do: add, amount: 5}]
  基礎勝率＋５％。封印や無効化の対象外。: *unstoppable
  基礎勝率＋５％。この刃は封印されない。: *unstoppable
  基礎勝率＋５％。最終勝率＋３％。この効果は無効化されない。:
    effects: [{when: base_rate, do: add, amount: 5}, {when: final_rate, do: add, amount: 3, unstoppable: true}]
  基礎勝率＋５％。※封印不可・無効化不可: *unstoppable
  ［無効化・封印不可］基礎勝率＋５％。: *unstoppable
  戦闘開始時、敵メインの礼装を封印する。戦闘開始時、敵サブの礼装も封印する。:
    effects:
      - {when: battle_start, do: seal, match: {kind: 礼装}}
      - {when: battle_start, target: foe_sub, do: seal, match: {kind: 礼装}}
  敵は礼装を使用できない。:
    effects: [{when: battle_start, do: seal, match: {kind: 礼装}}]
  敵メインの異能を封じる。封印は２ラウンド続く。: &two_rounds
    terms: 任意使用
    use: declared
    effects: [{when: declared, do: seal, match: {kind: 異能}, lasts: 2}]
  敵メインの異能を封印し、２ラウンドの間使用できなくする。: *two_rounds
  敵メインの異能を封じる。この封印は２ラウンド後に解ける。: *two_rounds
  敵メインの異能を次のラウンド使えなくする。:
    terms: 任意使用
    use: declared
    effects: [{when: round_start, do: seal, match: {kind: 異能}, delay: 1, lasts: round}]

  # Copies and uses
  敵メインの体術のうち最もランクの高いものを１つ模倣し、３ラウンドの間自分のものとして使える。: &copy
    terms: 任意使用
    use: declared
    effects: [{when: declared, do: copy, amount: 1, match: {kind: 体術}, lasts: 3}]
  敵メインの体術を１つコピーする。コピーした能力は３ラウンドの間使用できる。: *copy
  敵メインの体術を１つ、３ラウンドの間自分のものとして使える。: *copy
  ３ラウンドの間、敵メインの体術をランクの高いものから１つ複製する。: *copy
  敵メインの体術を１つ、３ラウンドの間自分も使える。: *copy
  戦闘開始時、敵メインが持つ礼装の残り使用回数をどれも１回ずつ削る。:
    effects: [{when: battle_start, target: foe, do: uses, amount: -1, match: {kind: 礼装}}]
  自身の「飛燕」のクールタイムを１ラウンド短縮する。:
    terms: 任意使用
    use: declared
    effects: [{when: declared, do: cooldown, amount: -1, match: {name: 飛燕}}]
  戦場が「聖域」の間、自身のスキルと宝具は使っても使用回数が減らない。:
    effects: [{when: use_cost, if: "field('聖域')", do: set, amount: 0}]

  # Statuses
  「眩暈」と「酩酊」にはならない。:
    effects: [{when: status_taken, if: "name == '眩暈' or name == '酩酊'", do: set, amount: 0}]
  麻痺に対して完全な耐性を持つ。:
    effects: [{when: status_taken, if: "name == '麻痺'", do: set, amount: 0}]
  敵の「幻術」は効果なし　あと「眩暈」にもかからない。:
    effects:
      - {when: always, do: ignore, match: {name: 幻術}}
      - {when: status_taken, if: "name == '眩暈'", do: set, amount: 0}
  「呪い」以外の状態異常にかからない。:
    effects: [{when: status_taken, if: "not (name == '呪い')", do: set, amount: 0}]
  優位を取るたび「熱」が１つ貯まり、１つにつき基礎勝率＋２％。: &heat
    effects:
      - {when: compared, if: won, do: status, name: 熱}
      - &by_heat {when: base_rate, do: add, amount: "2 * self.status('熱')"}
  優位を取るたび自身に「熱」を１スタック（戦闘終了で消える）。熱１スタックにつき基礎勝率＋２％。: *heat
  優位を取るたび「熱」を１つ得る。「熱」は次の戦闘には持ち越さない。「熱」１つにつき基礎勝率＋２％。: *heat
  優位を取るたびに熱を１つ得る。熱１つにつき基礎勝率＋２％。: *heat
  優位を取るたび「熱」を１つ得る（最大４つ）。「熱」１つにつき基礎勝率＋２％。:
    effects: [{when: compared, if: "won and self.status('熱') < 4", do: status, name: 熱}, *by_heat]
  戦闘開始時、敵メインの上に錆カウンターを３個置く。ラウンド終了時に１つ減る。:
    effects:
      - {when: battle_start, target: foe, do: status, amount: 3, name: 錆}
      - {when: round_end, target: foe, do: status, amount: -1, name: 錆}
  優位を取った時、敵に「錆」を付与する。劣位を取ると「錆」はすべて消える。:
    effects:
      - &rust {when: compared, if: won, target: foe, do: status, name: 錆}
      - {when: compared, if: lost, target: foe, do: clear, name: 錆}
  優位を取った時、敵に「錆」を付与する。「錆」状態の敵は基礎勝率－４％（何度付けても－４％のまま）。:
    effects: [*rust, {when: base_rate, if: "foe.status('錆')", target: foe, do: add, amount: -4}]
  優位を取った時、敵に「錆」をお届け。「錆」状態の敵は基礎勝率－４％。:
    effects: [*rust, {when: base_rate, if: "foe.status('錆')", target: foe, do: add, amount: -4}]
  優位を取った時、敵に「錆」を付与する。「錆」は２ラウンドで消える。:
    effects: [{when: compared, if: won, target: foe, do: status, name: 錆, lasts: 2}]

  # Fields
  戦闘開始時、周囲に「砂嵐」のフィールドを張る。:
    effects: [{when: battle_start, target: field, do: status, name: 砂嵐}]
  ２ラウンドの間、戦場を「氷原」で上書きする。:
    terms: 任意使用
    use: declared
    effects: [{when: declared, target: field, do: status, name: 氷原, lasts: 2}]
