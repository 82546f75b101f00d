system: janken
seconds: 300      # 制限時間
damage_die: 6     # 勝った側は、この面数のダイスに腕力を足したダメージを与えます
