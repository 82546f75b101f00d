ruleset: ranked
name: Belfry Ogre
level: 85
stats: {筋: A+, 耐: A, 敏: D, 魔: E, 運: E}
traits: [Demonic]
abilities:
  - name: Frenzy
    rank: B
    kind: 異能
    text: No wound penalties, but no retreat either
    unstoppable: true
    effects:
      - {when: wound_penalty, do: set, amount: 0}
      - {when: can_retreat, do: set, amount: 0}
  - name: Last Bell
    rank: B
    kind: 宝具
    text: Only when wounded. A won hand deals double damage
    use: declared
    limit: {battle: 1}
    requires: self.wounds >= 1
    effects:
      - {when: hit, if: won, do: multiply, amount: 2}
