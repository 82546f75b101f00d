"""A sentence put into the plain words that the readers of its clauses expect."""
