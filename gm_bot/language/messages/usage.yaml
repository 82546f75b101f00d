# The English here is searched for in what Typer prints (cli/usage.py), so it must match that exactly.
usage:
  - "使い方: {rest}"
  - "Usage: {rest}"
options:
  - "オプション:"
  - "Options:"
arguments:
  - "引数:"
  - "Arguments:"
commands:
  - "コマンド:"
  - "Commands:"
help:
  - "この説明を表示します。"
  - "Show this message and exit."
default:
  - "[省略時:"
  - "[default:"
required:
  - "[必須]"
  - "[required]"
hint:
  - "使い方は「{command}」で表示できます。"
  - "Try '{command}' for help."
no_command:
  - "{name} というコマンドはありません。"
  - "No such command '{name}'."
near:
  - "{names} のことですか？"
  - "Did you mean {names}?"
missing_command:
  - "コマンドを指定してください。"
  - "Missing command."
no_option:
  - "そのオプションはありません: {name}"
  - "No such option: {name}"
near_options:
  - "（候補: {names}）"
  - "(Possible options: {names})"
missing_argument:
  - "{name} を指定してください。"
  - "Missing argument '{name}'."
needs_value:
  - "{name} の後ろに値を書いてください。"
  - "Option '{name}' requires an argument."
takes_no_value:
  - "{name} に値は付けられません。"
  - "Option '{name}' does not take a value."
extra:
  - "余分な引数があります: {words}"
  - "Got unexpected extra argument(s) ({words})"
invalid:
  - "{name} の値が正しくありません: {cause}"
  - "Invalid value for {name}: {cause}"
not_one_of:
  - "{value} は使えません。{names} のどれかにしてください。"
  - "Value error, '{value}' is not one of {names}."
whole:
  - "整数を書いてください。"
  - "Input should be a valid integer, unable to parse string as an integer"
number:
  - "数を書いてください。"
  - "Input should be a valid number, unable to parse string as a number"
at_least:
  - "{least}以上にしてください。"
  - "Input should be greater than or equal to {least}"
at_most:
  - "{most}以下にしてください。"
  - "Input should be less than or equal to {most}"
error:
  - "エラー: {cause}"
  - "Error: {cause}"
