whole:
  - "整数を書いてください"
  - "write a whole number"
number:
  - "数を書いてください"
  - "write a number"
finite:
  - "ふつうの（有限の）数を書いてください"
  - "write a finite number"
flag:
  - "true（はい）か false（いいえ）を書いてください"
  - "write true or false"
text:
  - "ここには、リストや「項目名: 値」ではなく文字を書いてください。[ や { や「: 」を含むときは \"…\" で囲みます"
  - "write text here, not a list or `key: value` lines. Quote it if it has [, { or `: ` in it"
mapping:
  - "この下に、字下げして「項目名: 値」の行を書いてください"
  - "write `key: value` lines under this, indented"
list:
  - "[a, b] の形か、「- 」で始まる行で、リストを書いてください"
  - "write a list: [a, b], or lines that begin with `- `"
choice:
  - "{expected} のどれかを書いてください"
  - "write {expected}"
last_of:
  - ", "
  - " or "
at_least:
  - "{ge}以上にしてください"
  - "write {ge} or more"
above:
  - "{gt}より大きくしてください"
  - "write more than {gt}"
at_most:
  - "{le}以下にしてください"
  - "write {le} or less"
long_text:
  - "{max_length}文字までにしてください"
  - "write at most {max_length} characters"
too_few:
  - "{min_length}個以上必要ですが、{actual_length}個しかありません"
  - "this should have at least {min_length} item(s), not {actual_length}"
too_many:
  - "{max_length}個までですが、{actual_length}個あります"
  - "this should have at most {max_length} item(s), not {actual_length}"
other:
  - "この値は使えません（{cause}）"
  - "{cause}"
missing:
  - "{name} がありません。書き足してください"
  - "`{name}` is missing. Add it"
short_list:
  - "リストの個数が足りません"
  - "the list is too short"
wide_key:
  - "項目名に全角のコロンかスペースが入っています。半角にしてください"
  - "this key has a full-width colon or space in it. Use half-width ones"
unknown_key:
  - "ここに、この名前の項目はありません。{fix}"
  - "there is no such key here. {fix}"
check_key:
  - "つづりと字下げを確かめてください"
  - "Check its spelling and indent"
no_value:
  - "値がありません。書き足してください。# で始まる値は \"…\" で囲みます"
  - "this has no value. Add one; if it begins with #, put it in quotes"
