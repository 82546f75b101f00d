ruleset: ranked
name: 骨の足軽
persistent: false   # 何度倒しても、次の戦闘には無傷で出てきます
level: 30
stats: {筋: D, 耐: D, 敏: D, 魔: E, 運: E}
traits: [魔性]
