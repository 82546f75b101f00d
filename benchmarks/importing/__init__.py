"""How many pasted abilities play as their text says."""
