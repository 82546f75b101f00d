# Classes of abilities, statuses that are kept off, and a shared condition, in the form of common.yaml.
# All are invented, and model-labelled.
ranked:
  敵の「呪術」に属するスキルを無効にする。: &curses
    effects: [{when: always, do: ignore, match: {kind: 呪術}}]
  敵の「呪術」に分類されるスキルを帳消しにする。: *curses
  敵の「呪術」系のスキルを無効にする。: *curses
  敵の「早口」ってスキルは無効。:
    effects: [{when: always, do: ignore, match: {name: 早口}}]
  敵の「早口」「早足」の両スキルを無効にする。:
    effects: [{when: always, do: ignore, match: {name: [早口, 早足]}}]
  敵の体術を無効にする。ただしＡランク以上には歯が立たない。: &but_the_best
    effects: [{when: always, do: ignore, match: {kind: 体術, except: {rank_from: A}}}]
  敵の体術を無効にする。ただしＡランク以上は見抜けない。: *but_the_best
  敵の体術を無効にする。また、「石化」にならない。:
    effects:
      - {when: always, do: ignore, match: {kind: 体術}}
      - &no_stone {when: status_taken, if: name == '石化', do: set, amount: 0}
  あと「石化」状態にもならん: &immune
    effects: [*no_stone]
  「石化」とは無縁である。: *immune
  「石化」の付与を防ぐ。: *immune
  「石化」を寄せ付けない。: *immune
  敵の「石化」を受けない。: *immune
  ラウンド終了時、自身の「毒」を中和する。:
    effects: [{when: round_end, do: clear, name: 毒}]
  重傷の間、基礎勝率＋８％。併せて勝率補正＋３（同条件）。:
    effects:
      - {when: base_rate, if: self.wounds >= 2, do: add, amount: 8}
      - {when: bonus_rate, if: self.wounds >= 2, do: add, amount: 3}
  ラウンド終了時、味方メインのダメージを１点回復し、「毒」を解除する。:
    effects: [{when: round_end, target: ally, do: heal, amount: 1}, {when: round_end, target: ally, do: clear, name: 毒}]
  戦闘開始時、敵メインに２点のダメージを与え、「毒」状態にする。:
    effects: [{when: battle_start, do: damage, amount: 2}, {when: battle_start, target: foe, do: status, name: 毒}]
