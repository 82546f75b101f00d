ruleset: showdown
name: 緑
stats: {筋力: 401, 耐久: 401, 敏捷: 401, 魔力: 401, 幸運: 401, 精神: 401}
hp: 300
sanity: 50
weapon: {power: 30, extra: 10}
