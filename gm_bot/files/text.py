"""A user's file as text, in whatever encoding an editor saved it."""

import codecs
import errno
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from gm_bot.errors import UserError
from gm_bot.language import message

MAX_BYTES = 1 << 20

_COMMON_CAUSES = ("ENOENT", "EACCES", "EISDIR", "ENOTDIR", "EEXIST", "ENOSPC", "EROFS")


def os_cause(error: OSError) -> str:
    name = errno.errorcode.get(error.errno or 0, "")
    return message(f"files.e{name[1:].lower()}") if name in _COMMON_CAUSES else error.strerror or str(error)


def located(path: Path, line: int, cause: str) -> UserError:
    if not cause.endswith(("?", "？", ".", "。")):
        cause = message("files.sentence", cause=cause)
    return UserError(message("files.place", file=path, line=line, cause=cause))


def read_bytes(path: Path) -> bytes:
    """Enough of a file that is too large to tell that it is."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(message("files.unreadable", path=path, cause=os_cause(error))) from None


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)


def decode(data: bytes, path: Path) -> str:
    """Its lines end in a line feed alone. Errors name `path`."""
    if len(data) > MAX_BYTES:
        raise UserError(message("files.too_large", path=path, size=MAX_BYTES >> 20))
    if data.startswith((b"{\\rtf", b"PK\x03\x04")):
        raise located(path, 1, message("files.document"))
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8")
    except UnicodeDecodeError as error:
        if wide or not (text := _shift_jis(data)):
            raise located(path, data.count(b"\n", 0, error.start) + 1, message("files.encoding")) from None
    # A byte-order mark or a zero-width space also arrives in the middle, with pasted text.
    text = re.sub("\r\n?", "\n", re.sub("[\ufeff\u200b]", "", text)).removesuffix("\x1a")
    # macOS parts a letter from its mark. NFC on the whole text would also change kanji such as 神 (U+FA19).
    return re.sub(
        ".[\u0300-\u036f\u3099\u309a]{1,4}", lambda found: unicodedata.normalize("NFC", found[0]), text
    )


def _shift_jis(data: bytes) -> str:
    """Empty unless it is surely that: EUC-JP and Western text often decode too, to nonsense."""
    with suppress(UnicodeDecodeError):
        data.decode("euc_jp")
        return ""
    with suppress(UnicodeDecodeError):
        text = data.decode("cp932")
        if re.search("(?<![A-Za-z])[^\x00-\x7f]", text) and not data.startswith(codecs.BOM_UTF8):
            return text
    return ""
