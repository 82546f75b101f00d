"""How each kind of board writes a submission into its log."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence

from gm_bot.boards.charsets import CP932, CP51932, Charset
from gm_bot.boards.nichan import parse_dat_line
from gm_bot.boards.post import Post
from gm_bot.boards.shitaraba import parse_rawmode_line
from gm_bot.boards.trips import nichan_trip, shitaraba_trip
from gm_bot.web.practice.storage import Line, Thread

ANONYMOUS = "名無しさん＠練習中"


def escape(typed: bytes) -> bytes:
    """Only `<` and `>` are escaped, as on 0ch+. Neither byte occurs inside a two-byte character."""
    return re.sub(rb"\r\n?|\n", b"<br>", typed.replace(b"<", b"&lt;").replace(b">", b"&gt;"))


class Dialect(ABC):
    board: str
    charset: Charset
    label: str
    folder: str
    """Where read.cgi lives."""
    deleted_word: str

    def path(self, key: int) -> str:
        return f"/{self.folder}/read.cgi/{self.board}/{key}/"

    def split_secret(self, field: bytes) -> tuple[bytes, str | None]:
        """A name or mail field as it may be shown, and the secret after its first `#`."""
        shown, *secret = re.split("[#＃]", re.sub("[\r\n]", "", self.charset.decode(field)), maxsplit=1)
        shown = re.sub("管理|削除", r"”\g<0>”", shown.replace("◆", "◇").replace("★", "☆"))
        return escape(self.charset.encode(shown)), secret[0] if secret else None

    @abstractmethod
    def name(self, typed: bytes, cap: str | None) -> bytes:
        """The name field, with its trip and cap."""

    @abstractmethod
    def body(self, escaped: bytes, key: int) -> bytes: ...

    @abstractmethod
    def log(self, thread: Thread, lines: Sequence[Line]) -> bytes:
        """The dat or the rawmode output."""

    @abstractmethod
    def posts(self, thread: Thread, lines: Sequence[Line]) -> list[Post]: ...

    def _log_lines(self, thread: Thread, lines: Sequence[Line]) -> list[str]:
        return self.charset.decode(self.log(thread, lines)).split("\n")[:-1]


class Nichan(Dialect):
    board = "practice"
    charset = CP932
    label = "2ch互換"
    folder = "test"
    deleted_word = "あぼーん"

    def name(self, typed: bytes, cap: str | None) -> bytes:
        shown, key = self.split_secret(typed)
        name = self.charset.decode(shown)
        if key is not None:
            # The key's own bytes where possible: 髙 has two codes, with different trips.
            _, sharp, raw_key = typed.partition(b"#")
            exact = sharp and self.charset.decode(raw_key) == key
            name += f" </b>◆{nichan_trip(raw_key if exact else key)} <b>"
        if cap:
            name += f"{'＠' if name else ''}{cap} ★"
        return self.charset.encode(name or ANONYMOUS)

    def body(self, escaped: bytes, key: int) -> bytes:
        return b" " + escaped.replace(b"<br>", b" <br> ") + b" "

    def log(self, thread: Thread, lines: Sequence[Line]) -> bytes:
        deleted = self.charset.encode(self.deleted_word)
        rows = []
        for line in lines:
            date = line.date + b" ID:" + line.poster_id if line.poster_id else line.date
            title = deleted if line.date == deleted else thread.title if line.number == 1 else b""
            rows.append(b"<>".join((line.name, line.mail, date, line.body, title)) + b"\n")
        return b"".join(rows)

    def posts(self, thread: Thread, lines: Sequence[Line]) -> list[Post]:
        return [parse_dat_line(number, row) for number, row in enumerate(self._log_lines(thread, lines), 1)]


class Shitaraba(Dialect):
    board = "otaku/12345"
    charset = CP51932
    label = "したらば互換"
    folder = "bbs"
    deleted_word = "＜削除＞"

    def name(self, typed: bytes, cap: str | None) -> bytes:
        shown, key = self.split_secret(typed)
        name = self.charset.decode(shown)
        if cap:
            name = f"<font color=#FF0000>{cap}★</font>"
        elif key and (trip := shitaraba_trip(key)):
            name += f" </b>◆{trip}<b>"
        return self.charset.encode(name or ANONYMOUS)

    def body(self, escaped: bytes, key: int) -> bytes:
        link = rb'<a href="%s\1" target="_blank">&gt;&gt;\1</a>' % self.path(key).encode()
        return re.sub(rb"&gt;&gt;([0-9]+)", link, escaped)

    def log(self, thread: Thread, lines: Sequence[Line]) -> bytes:
        rows = []
        for line in lines:
            title = thread.title if line.number == 1 else b""
            fields = (b"%d" % line.number, line.name, line.mail, line.date, line.body, title, line.poster_id)
            rows.append(b"<>".join(fields) + b"\n")
        return b"".join(rows)

    def posts(self, thread: Thread, lines: Sequence[Line]) -> list[Post]:
        return [post for row in self._log_lines(thread, lines) if (post := parse_rawmode_line(row))]


NICHAN = Nichan()
SHITARABA = Shitaraba()
DIALECTS = (NICHAN, SHITARABA)
