did_you_mean: ["「{name}」のことですか？", "Did you mean '{name}'?"]
use_one_of: ["次のどれかにしてください：{names}", "Use one of: {names}."]
none_defined: [ひとつも定義されていません。, None is defined.]
