ruleset: showdown
name: 赤
stats: {筋力: 400, 耐久: 400, 敏捷: 400, 魔力: 500, 幸運: 400, 精神: 500}
hp: 300
sanity: 50
armor: 4
weapon: {power: 39, extra: 20}
fixed_sheets: [{}, {1: アタック}]
resolve: [故郷に帰る, 約束を守る, 友を救う]
