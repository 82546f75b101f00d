"""Recordings and vectors that are kept beside the checkout, not in it."""

from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"


def shared(path):
    if not (SHARED / path).exists():
        pytest.skip(f"the reference file ../shared/{path} is not on this machine")
    return SHARED / path


def capture(number, part="response"):
    """A recorded HTTP message's bytes."""
    return next(shared("boards/captures").glob(f"{number:02}-*.{part}")).read_bytes()


def body(message):
    return message.partition(b"\r\n\r\n")[2]
