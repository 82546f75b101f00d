too_long:
  - "式は{most}文字までです"
  - "an expression may be {most} characters at most"
percent:
  - "割合は % を付けずに書いてください。"
  - "Write a percentage without %."
compare:
  - "比較には == を使い、言葉は stat == '筋' のように引用符で囲んでください。"
  - "Compare with ==, and quote words: stat == '筋'."
unreadable:
  - "式を読めません。{hint}"
  - "cannot read the expression. {hint}"
too_many_parts:
  - "式が複雑すぎます。いくつかの効果に分けてください"
  - "the expression has too many parts. Split it over several effects"
not_allowed:
  - "「{part}」は式の中では使えません"
  - "'{part}' is not allowed in an expression"
not_a_number:
  - "{part} は数ではありません。言葉は比較にだけ使えます"
  - "{part} is not a number. A word can only be compared"
number_too_large:
  - "数は{most}までです"
  - "a number may be {most} at most"
needs_word:
  - "{name} には、{name}('…') のようにかっこで言葉を付けてください"
  - "{name} needs a word in brackets: {name}('…')"
quote_it:
  - "言葉のつもりなら、'{name}' のように引用符で囲んでください。"
  - "If it is a word, quote it: '{name}'."
unknown:
  - "「{name}」は、このタイミングでは使えません。{fix}"
  - "'{name}' is not known at this moment. {fix}"
in_list:
  - "in のあとには、stat in ['筋', '耐'] のようにリストを書いてください"
  - "'in' takes a list: stat in ['筋', '耐']"
word_comparison:
  - "言葉の比較に使えるのは ==、!=、in だけです"
  - "words can only be compared with ==, != and in"
never:
  - "{left} が {right} になることはありません。次のどれかにしてください：{known}"
  - "{left} is never {right}. Use one of: {known}"
no_dice:
  - "このタイミングの値は何度も参照されるため、ダイスは振れません"
  - "dice cannot be rolled at this moment, because it is looked up many times"
arguments_at_least:
  - "{name}() のかっこには、値を{least}個以上書いてください"
  - "{name}() takes {least} or more argument(s)"
arguments:
  - "{name}() のかっこには、値を{least}個書いてください"
  - "{name}() takes {least} argument(s)"
no_brackets:
  - "{name} にかっこは付けません"
  - "{name} takes no brackets"
one_word:
  - "{name} には、{name}('…') のように引用符で囲んだ言葉を１つ付けてください"
  - "{name} takes one quoted word: {name}('…')"
unknown_word:
  - "{name} に「{word}」は使えません。{fix}"
  - "{name} does not know '{word}'. {fix}"
dice:
  - "ダイスは{dice}個まで、面の数は1～{sides}です"
  - "a roll is at most {dice} dice of 1 to {sides} sides"
zero:
  - "０で割っています"
  - "division by zero"
result_too_large:
  - "計算結果が大きすぎます"
  - "the result is too large"
too_fine:
  - "計算結果の小数の桁が多すぎます"
  - "the result has too many decimal places"
