"""cp932 and CP51932, the Windows flavours of Shift_JIS and EUC-JP that boards really use.

Python has no CP51932. It is cp932's table laid out as EUC, so each pair is converted by position.
"""

import codecs
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

# Where Python's euc_jp and Windows give different code points to the same cell.
_JIS_TO_WINDOWS = (("〜", "～"), ("‖", "∥"), ("−", "－"), ("¢", "￠"), ("£", "￡"), ("¬", "￢"))
_NEVER_EUC = re.compile(rb"[\x80-\x8d\x90-\xa0\xff]+")
_LAST_EUC_LEAD = 0xEF  # cp932 rows above this have no place in two-byte EUC


@dataclass(frozen=True)
class Charset:
    """`encode` writes what the set lacks as `&#N;`; `decode` never fails."""

    label: str
    encode: Callable[[str], bytes]
    decode: Callable[[bytes], str]


def _encode_cp932(text: str) -> bytes:
    return text.encode("cp932", "xmlcharrefreplace")


def _decode_cp932(data: bytes) -> str:
    return data.decode("cp932", "replace")


@lru_cache(maxsize=8192)
def _euc_bytes(char: str) -> bytes:
    sjis = _encode_cp932(char)
    if sjis[0] < 0x80:
        return sjis
    if len(sjis) == 1 and 0xA1 <= sjis[0] <= 0xDF:
        return b"\x8e" + sjis
    if len(sjis) == 1 or sjis[0] > _LAST_EUC_LEAD:
        return b"&#%d;" % ord(char)
    lead, trail = sjis
    rows_before = 2 * (lead - (0x81 if lead < 0xA0 else 0xC1))
    extra_row, cell = divmod(trail - (0x40 if trail < 0x7F else 0x41), 94)
    return bytes((0xA1 + rows_before + extra_row, 0xA1 + cell))


def _encode_cp51932(text: str) -> bytes:
    return b"".join(map(_euc_bytes, text))


def _vendor_row(error: UnicodeError) -> tuple[str, int]:
    """Read a pair that plain EUC-JP lacks (①, 髙) through cp932, keeping the byte alignment."""
    assert isinstance(error, UnicodeDecodeError)
    if junk := _NEVER_EUC.match(error.object, error.start):
        return "\ufffd" * len(junk[0]), junk.end()
    pair = error.object[error.start : error.start + 2]
    if len(pair) < 2 or not all(0xA1 <= byte <= 0xFE for byte in pair):
        return "\ufffd", error.start + 1
    lead, odd_row = divmod(pair[0] - 0xA1, 2)
    trail = odd_row * 94 + pair[1] - 0xA1
    sjis = bytes((lead + (0x81 if lead < 31 else 0xC1), trail + (0x40 if trail < 63 else 0x41)))
    return _decode_cp932(sjis)[0], error.start + 2


codecs.register_error("gm_bot.cp51932", _vendor_row)


def _decode_cp51932(data: bytes) -> str:
    text = data.decode("euc_jp", "gm_bot.cp51932")
    for jis, windows in _JIS_TO_WINDOWS:
        text = text.replace(jis, windows)
    return text


CP932 = Charset("Shift_JIS", _encode_cp932, _decode_cp932)
CP51932 = Charset("EUC-JP", _encode_cp51932, _decode_cp51932)
