"""Game systems. An engine is pure: no I/O and no clock."""
