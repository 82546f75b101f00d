ruleset: showdown
name: 青
stats: {筋力: 400, 耐久: 400, 敏捷: 400, 魔力: 400, 幸運: 400, 精神: 400}
hp: 300
sanity: 50
armor: 2
weapon: {power: 52, extra: 25}
fixed_sheets: [{}, {3: ブレイク}]
