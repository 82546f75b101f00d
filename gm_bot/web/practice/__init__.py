"""The practice board: a small persistent board that speaks both protocols, as real ones do."""
