# Texts of several clauses, and small words that decide a reading. All are invented, and model-labelled.
ranked:
  # A case that goes on
  重傷の間、基礎勝率＋１０。与えるダメージも＋１。: &while_hurt
    effects:
      - {when: base_rate, if: self.wounds >= 2, do: add, amount: 10}
      - {when: hit, if: self.wounds >= 2, do: add, amount: 1}
  重傷の間、基礎勝率＋１０。さらに与えるダメージ＋１。: *while_hurt
  重傷の間、基礎勝率＋１０。おまけに与えるダメージが１増える。: *while_hurt
  【筋】の手は＋５、優位なら与えるダメージ＋１。:
    effects:
      - {when: value, if: stat == '筋', do: add, amount: 5}
      - {when: hit, if: won and stat == '筋', do: add, amount: 1}
  # Another figure for a narrower case
  【筋】で優位の時、与えるダメージ＋１。敵が重傷なら＋２。:
    effects:
      - {when: hit, if: won and stat == '筋' and not foe.wounds >= 2, do: add, amount: 1}
      - {when: hit, if: won and stat == '筋' and foe.wounds >= 2, do: add, amount: 2}
  全ステータス＋３（魔は＋６）。: &all_but_one
    effects:
      - {when: value, if: not (stat == '魔'), do: add, amount: 3}
      - {when: value, if: stat == '魔', do: add, amount: 6}
  全ステータス＋３、特に魔は＋６。: *all_but_one
  全ステータス＋３、魔はさらに＋３。:
    effects:
      - {when: value, do: add, amount: 3}
      - {when: value, if: stat == '魔', do: add, amount: 3}
  # The rest of the cases
  筋の数値－５。他のステータスに＋５。: &the_others
    effects:
      - {when: value, if: stat == '筋', do: add, amount: -5}
      - {when: value, if: stat != '筋', do: add, amount: 5}
  筋の数値－５、残りのステータスは＋５。: *the_others
  筋の数値－５、敏の数値＋３、他の手は＋５。:
    effects:
      - {when: value, if: stat == '筋', do: add, amount: -5}
      - {when: value, if: stat == '敏', do: add, amount: 3}
      - {when: value, if: not (stat == '筋' or stat == '敏'), do: add, amount: 5}
  １ラウンド目は基礎勝率＋１０、２ラウンド目は＋５、それ以外は－５。:
    effects:
      - {when: base_rate, if: round == 1, do: add, amount: 10}
      - {when: base_rate, if: round == 2, do: add, amount: 5}
      - {when: base_rate, if: round != 1 and round != 2, do: add, amount: -5}
  # Either of two cases
  １ラウンド目か重傷の時、基礎勝率＋１０。: &either
    effects: [{when: base_rate, if: round == 1 or self.wounds >= 2, do: add, amount: 10}]
  １ラウンド目や重傷の時、基礎勝率＋１０。: *either
  １ラウンド目および重傷時、基礎勝率＋１０。: *either
  重傷か敵が重傷なら基礎勝率＋１０。:
    effects: [{when: base_rate, if: self.wounds >= 2 or foe.wounds >= 2, do: add, amount: 10}]
  筋の時と優位の時、与えるダメージ＋１。:
    effects: [{when: hit, if: stat == '筋' or won, do: add, amount: 1}]
  勝っても負けても、敵に１点のダメージを与える。:
    effects: [{when: compared, if: won or lost, do: damage, amount: 1}]
  # Whose it is
  敵の最終勝率-10%、ダメージ上限値-5。:
    effects:
      - {when: final_rate, target: foe, do: add, amount: -10}
      - {when: cap, target: foe, do: add, amount: -5}
  敵は【筋】が５下がり、離脱できない。:
    effects:
      - {when: value, if: foe_stat == '筋', target: foe, do: add, amount: -5}
      - {when: can_retreat, target: foe, do: set, amount: 0}
  使用時、敵に１点のダメージを与え、【敏】を１ランク下げる。:
    terms: 任意使用
    use: declared
    effects:
      - {when: declared, do: damage, amount: 1}
      - {when: rank, if: stat == '敏', target: foe, do: add, amount: -1}
  敵メインは「毒」になり、ラウンド終了時に１点のダメージを受ける。:
    terms: 任意使用
    use: declared
    effects:
      - {when: declared, target: foe, do: status, name: 毒}
      - {when: round_end, target: foe, do: damage, amount: 1}
  使用時、敵陣の全てのキャラクターに２点のダメージを与える。: &every_foe
    terms: 任意使用
    use: declared
    effects: [{when: declared, target: foes, do: damage, amount: 2}]
  使用時、敵の全てに２点のダメージを与える。: *every_foe
  使用時、味方のメインから1d4+1点のダメージを取り除く。:
    terms: 任意使用
    use: declared
    effects: [{when: declared, target: ally, do: heal, amount: 1d4+1}]
  劣位なら敵から１点のダメージを受ける。:
    effects: [{when: compared, if: lost, target: self, do: damage, amount: 1}]
  敵を劣位にしたら敵に１点のダメージ。:
    effects: [{when: compared, if: won, do: damage, amount: 1}]
  筋相手には数値＋５。:
    effects: [{when: value, if: foe_stat == '筋', do: add, amount: 5}]
  敵のスキルとか宝具でこっちの手の数値を下げられない。:
    effects: [{when: always, do: ignore, match: {when: value, hostile: true}}]
  # Bounds and spans
  敵ほどレベルが高くない時、基礎勝率＋１０。:
    effects: [{when: base_rate, if: self.level < foe.level, do: add, amount: 10}]
  ダメージが３点までなら基礎勝率＋１０。:
    effects: [{when: base_rate, if: self.damage <= 3, do: add, amount: 10}]
  レベルが５０に届く敵に対して基礎勝率＋１０。:
    effects: [{when: base_rate, if: foe.level >= 50, do: add, amount: 10}]
  残り耐久が３点以下になると最終勝率＋５％。:
    effects: [{when: final_rate, if: self.remaining <= 3, do: add, amount: 5}]
  １ラウンドに受けるダメージの合計が２点以下なら、これを０にする。:
    effects: [{when: round_damage, if: value <= 2, do: set, amount: 0}]
  令呪が残っていれば基礎勝率＋１０。:
    effects: [{when: base_rate, if: self.counter('令呪') >= 1, do: add, amount: 10}]
  令呪がなければ基礎勝率＋１０。:
    effects: [{when: base_rate, if: self.counter('令呪') <= 0, do: add, amount: 10}]
  使用すると次のラウンドまで基礎勝率＋１０。:
    terms: 任意使用
    use: declared
    effects: [{when: base_rate, do: add, amount: 10, lasts: 2}]
  使用すると次のラウンドから基礎勝率＋１０。:
    terms: 任意使用
    use: declared
    effects: [{when: base_rate, do: add, amount: 10, lasts: battle, delay: 1}]
  優位なら与えるダメージ＋１（敵の手が耐なら＋３）。:
    effects:
      - {when: hit, if: won and foe_stat != '耐', do: add, amount: 1}
      - {when: hit, if: won and foe_stat == '耐', do: add, amount: 3}
  数値に＋５の補正を得、さらに基礎勝率に＋１０の補正を得る。:
    effects: [{when: value, do: add, amount: 5}, {when: base_rate, do: add, amount: 10}]
  劣位なら令呪を１点取り除く。:
    effects: [{when: compared, if: lost, do: count, amount: -1, name: 令呪}]
