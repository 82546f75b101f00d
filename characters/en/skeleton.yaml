ruleset: ranked
name: Bone Soldier
persistent: false   # However often it falls, it is unhurt in the next battle
level: 30
stats: {筋: D, 耐: D, 敏: D, 魔: E, 運: E}
traits: [Demonic]
