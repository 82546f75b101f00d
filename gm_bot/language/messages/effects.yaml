no_moment: ["この時点（when）はありません。{choices}", "there is no such moment. {choices}"]
not_then: ["これは「{when}」の時点ではできません。{choices}", "this cannot be done at '{when}'. {choices}"]
needs: ["「{do}」には `{key}` が必要です。書き足してください", "'{do}' needs `{key}`. Add it"]
takes_no: ["「{do}」に `{key}` は使えません。消してください", "'{do}' takes no `{key}`. Remove it"]
field:
  - 戦場にできるのは、状態を付けるか消すことだけです。別の対象にしてください
  - the field can only gain or lose a status. Choose another target
only_ignore: [これは「ignore」でだけ使えます。消してください, "only 'ignore' takes this. Remove it"]
undeclared:
  - "これを使うには、能力を `use: declared`（任意使用）にして、`always` を外してください"
  - "this needs `use: declared` on the ability, and no `always`"
whole_rounds:
  - これはラウンド単位で続きます。round、battle、数のどれかで書いてください
  - "this lasts whole rounds. Write round, battle or a number"
not_later:
  - これは、宣言のあとで働く効果にだけ使えます。消してください
  - this counts from a declaration to a later moment. Remove it
standing:
  - "「{when}」はいつも働くため、使用回数を消費できません。`use: declared`（任意使用）にしてください"
  - "'{when}' holds all the time, so it cannot spend uses. Add `use: declared`"
before_battle:
  - "戦闘が始まる前には宣言できません。`always: true` を付けてください"
  - "nothing is declared before the battle starts. Add `always: true`"
round_begun:
  - "宣言する時には、ラウンドはもう始まっています。`delay: 1` か `lasts` を付けてください"
  - "the round has begun when this is declared. Add `delay: 1` or `lasts`"
no_counter:
  - "「{name}」は、このシートの `counters` にありません。{choices}"
  - "'{name}' is not under this sheet's `counters`. {choices}"
two_meanings:
  - "「{word}」が {one} と {other} の両方の意味になっています。どちらかにしてください"
  - "'{word}' means both {one} and {other}. Keep one"
