"""2ch-compatible boards: the dat by byte range, SETTING.TXT and bbs.cgi."""

import hashlib

from gm_bot.boards.charsets import CP932
from gm_bot.boards.client import Cursor, Fetched, ThreadClient
from gm_bot.boards.limits import Limits
from gm_bot.boards.post import Post, build_post

_REMEMBERED_LINES = 30


def parse_dat_line(number: int, line: str) -> Post:
    """`name<>mail<>date ID<>body<>title`. A broken line still takes up its number."""
    name, _mail, date, body, *_ = [*line.split("<>"), "", "", ""]
    return build_post(number, name, date, body)


class NichanClient(ThreadClient):
    charset = CP932

    def fetch(self, cursor: Cursor) -> Fetched:
        url = f"{self.address.root}/{self.address.board}/dat/{self.address.key}.dat"
        response = None
        if cursor.size and cursor.recent:
            # Start one byte early: that byte must be the last line's LF, or the file was rewritten.
            # If-Modified-Since would hide a post made in the same second, and gzip cancels the range.
            response = self._request(
                "GET", url, {"Range": f"bytes={cursor.size - 1}-", "Accept-Encoding": "identity"}
            )
            if response.status_code == 206 and response.content.startswith(b"\n"):
                return _advance(cursor, _whole_lines(response.content[1:]))
        if response is None or response.status_code in (206, 416):
            response = self._request("GET", url)
        lines = _whole_lines(response.content)
        if response.status_code != 200 or not lines or lines[0].count(b"<>") < 3:
            raise self._unreadable(response)
        cursor = _relocate(cursor, lines)
        return _advance(cursor, lines[cursor.number :])

    def limits(self) -> Limits:
        settings = self._settings(f"{self.address.root}/{self.address.board}/SETTING.TXT")
        stock = Limits(self.charset)
        return Limits(
            self.charset,
            max_bytes=settings.get("BBS_MESSAGE_COUNT", stock.max_bytes),
            max_lines=2 * settings.get("BBS_LINE_NUMBER", 0) or stock.max_lines,
            max_line_bytes=settings.get("BBS_COLUMN_NUMBER", stock.max_line_bytes),
            interval_seconds=settings.get("BBS_SAMBATIME"),
            max_posts=settings.get("BBS_RES_MAX"),
        )

    def _form(self, name: str, mail: str, body: str) -> tuple[str, dict[str, str]]:
        return f"{self.address.root}/test/bbs.cgi", {
            "bbs": self.address.board,
            "key": self.address.key,
            # The time at which a browser would have loaded the form; some boards refuse a fresh one.
            "time": str(int(self.board_time.timestamp()) - 60),
            "FROM": name,
            "mail": mail,
            "MESSAGE": body,
            "submit": "書き込む",
        }


def _whole_lines(data: bytes) -> list[bytes]:
    """A last line without its LF is still being written, or was cut off: it waits for the next fetch."""
    return data.split(b"\n")[:-1]


def _fingerprint(line: bytes) -> str:
    """Name, mail, time and ID. Not the body: ex0ch rewrites its anchors when a post is removed."""
    return hashlib.sha256(b"<>".join(line.split(b"<>")[:3])).hexdigest()[:16]


def _advance(cursor: Cursor, lines: list[bytes]) -> Fetched:
    posts = [parse_dat_line(n, CP932.decode(line)) for n, line in enumerate(lines, cursor.number + 1)]
    # Deleted posts all look alike, so they cannot mark a place.
    marks = [line for line, post in zip(lines, posts, strict=True) if not post.deleted]
    recent = (*cursor.recent, *map(_fingerprint, marks[-_REMEMBERED_LINES:]))[-_REMEMBERED_LINES:]
    size = cursor.size + sum(len(line) + 1 for line in lines)
    return Fetched(posts, Cursor(cursor.number + len(lines), size, recent))


def _relocate(cursor: Cursor, lines: list[bytes]) -> Cursor:
    """The cursor's place in a whole dat, from which posts may have been removed.

    Removal only moves lines up, so the place is after the last known line at or before the old count.
    """
    earlier = lines[: cursor.number]
    known = (n for n in range(len(earlier), 0, -1) if _fingerprint(earlier[n - 1]) in cursor.recent)
    count = next(known, len(earlier))
    return Cursor(count, sum(len(line) + 1 for line in lines[:count]), cursor.recent)
