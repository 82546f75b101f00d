"""Fixing a hidden move before the players answer, in a way that they can check afterwards."""

import hashlib
import secrets

from gm_bot.boards.trips import nichan_trip


def new_key(move: str) -> str:
    """An ASCII move with a 128-bit nonce. Without one, the few legal moves could simply be tried."""
    return f"{move}.{secrets.token_hex(16)}"


def new_seed() -> str:
    return secrets.token_hex(16)


def digest(secret: str) -> str:
    """The SHA-256 of a key or a seed, which is the proof."""
    return hashlib.sha256(secret.encode("ascii")).hexdigest()


def trip(key: str) -> str:
    """The key's 12-character trip, which is what players know how to check."""
    return nichan_trip(key)
