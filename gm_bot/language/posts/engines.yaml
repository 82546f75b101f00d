bad_script:
  - "{side}の tactics.script の{number}番目が、行動として読めません。安価に答えるときと同じ書き方で、ルール上できる行動を書いてください"
  - "Line {number} of {side}'s tactics.script is not a move. Write a legal one, as a player would type it"
began:
  - "【戦闘開始】{sides}"
  - "【Battle start】{sides}"
bullet:
  - "・{text}"
  - "- {text}"
ended.both_fell:
  - "【戦闘終了】相打ちで、勝者なし"
  - "【Battle over】No winner: both sides fell"
ended.retreat:
  - "【戦闘終了】撤退により、勝者なし"
  - "【Battle over】No winner, after a retreat"
ended.win:
  - "【戦闘終了】{winner}の勝利！"
  - "【Battle over】{winner} wins!"
figure:
  - "{name}{value}"
  - "{name} {value}"
formula_failed:
  - "計算できませんでした（{error}）"
  - "It could not be worked out ({error})"
needs_a_battle:
  - "この種類の回答は、戦闘の外では読み取れません"
  - "This kind of answer cannot be read outside a battle"
no_answer:
  - "回答は書かれていません"
  - "There is no answer in it"
odds.needs_ruling:
  - "GMの裁定で決まる効果があります"
  - "an effect is decided by the GM's ruling"
odds.too_many:
  - "ダイスや能力の組み合わせが多すぎます"
  - "there are too many combinations of dice and abilities"
owned:
  - "{owner}の{name}"
  - "{owner}'s {name}"
sheet_hidden:
  - "正体不明のため、シートは公開されていません"
  - "Identity unknown, so the sheet is not public"
silence:
  - "時間切れなら{answer}"
  - "If time runs out: {answer}"
summary.over:
  - "{sides}（終了）"
  - "{sides} (over)"
summary.round:
  - "{sides}（第{round}ラウンド）"
  - "{sides} (round {round})"
target:
  - "標的：{name}"
  - "target: {name}"
unclear_answer:
  - "{text}が回答かどうか分かりません。回答だけの行に書いてください"
  - "Cannot tell whether {text} is your answer. Put it on a line of its own"
unread_words:
  - "{text}を読み取れません。回答だけの行に、案内にある言葉で書いてください"
  - "Cannot read {text}. Put the answer on a line of its own, in the prompt's words"
uses:
  - "{abilities} を使用"
  - "use {abilities}"
versus:
  - "{one} 対 {other}"
  - "{one} vs {other}"
with_notes:
  - "{text}（{notes}）"
  - "{text} ({notes})"
