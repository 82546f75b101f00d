"""Textboards: posts, the two protocols, character sets and trips. Knows no game."""
