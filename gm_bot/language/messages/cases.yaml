total:
  - "{dice}d{sides} では、この合計は出ません"
  - "{dice}d{sides} cannot give this total"
one_of:
  - "{options} のどれか"
  - "one of {options}"
pick:
  - "{wanted}にしてください"
  - "this must be {wanted}"
roll_missing:
  - "{count}回目の出目（{wanted}）が足りません。書き足してください"
  - "the battle needs roll {count} ({wanted}). Add it"
refused:
  - "回答 {text} は受け付けられません：{why}"
  - "the reply {text} is refused: {why}"
no_side:
  - "そのような陣営はありません。{fix}"
  - "there is no such side. {fix}"
no_prompt:
  - "そのような安価の種類はありません。{fix}"
  - "there is no such prompt. {fix}"
unused:
  - "戦闘が終わりましたが、{count}個が使われずに残っています。消してください"
  - "the battle is over with {count} left unused. Remove them"
no_figure:
  - "{place}.{name}：そのような項目はありません。{fix}"
  - "{place}.{name}: there is no such figure. {fix}"
differs:
  - "{place}：{expected} のはずが、{actual} でした"
  - "{place}: expected {expected}, got {actual}"
sweep_form:
  - "--sweep には、項目と２つ以上の値を書いてください。例：enemy.main.level=40..90:10、enemy.main.stats.筋=C,B,A"
  - "--sweep needs a figure and two or more values: enemy.main.level=40..90:10, or enemy.main.stats.筋=C,B,A."
sweep_size:
  - "--sweep で試せる値は{most}個までです。40..200:10 のように、刻みを大きくしてください。"
  - "--sweep tries {most} values at most. Give a larger step, as in 40..200:10."
sides:
  - "戦闘の sides"
  - "the battle's `sides`"
no_path:
  - "{option}：{where} に「{word}」はありません。{fix}"
  - "{option}: {where} has no '{word}'. {fix}"
not_a_figure:
  - "{option}：{path} は１つの値ではありません。後ろに次のどれかを足してください：{names}"
  - "{option}: {path} is not one figure. Add one of: {names}."
bad_value:
  - "{option}：{path} を「{value}」にはできません：{cause}。"
  - "{option}: {path} cannot be '{value}': {cause}."
