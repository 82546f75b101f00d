"""Clauses about other abilities: which are meant, and what becomes of them."""
