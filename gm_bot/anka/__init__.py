"""安価: reading loose replies, and deciding which one counts. Knows no game and no HTTP."""
