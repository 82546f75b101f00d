"""Thread URLs. The protocol is told from the path, so any host works, loopback included."""

import ipaddress
import re
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import unquote, urlsplit

from gm_bot.errors import UserError

BoardKind = Literal["2ch", "shitaraba"]

_PATHS: tuple[tuple[BoardKind, re.Pattern[str]], ...] = (
    ("shitaraba", re.compile(r"(.*)/bbs/(?:read|rawmode)\.cgi/(\w+/\d+)/(\d+)(?:/.*)?", re.ASCII)),
    ("2ch", re.compile(r"(.*)/test/read\.cgi/([\w-]+)/(\d+)(?:/.*)?", re.ASCII)),
    ("2ch", re.compile(r"(.*)/([\w-]+)/dat/(\d+)\.dat", re.ASCII)),
)


@dataclass(frozen=True)
class ThreadAddress:
    kind: BoardKind
    root: str
    """Scheme, host and any folder that the board software is installed under."""
    board: str
    """`news` on a 2ch-compatible board, `otaku/12345` on したらば."""
    key: str
    login: tuple[str, str] | None = field(default=None, repr=False)
    """The user name and password of HTTP basic authentication. `root` and `url` never hold them."""

    @property
    def url(self) -> str:
        folder = "bbs" if self.kind == "shitaraba" else "test"
        return f"{self.root}/{folder}/read.cgi/{self.board}/{self.key}/"

    @property
    def identity(self) -> str:
        """Stays the same when a board changes its host or moves to https."""
        return f"{self.board}/{self.key}"

    @property
    def place(self) -> tuple[str, str]:
        """Tells threads apart, where two hosts may have a board of one name."""
        return self.host, self.identity

    @property
    def host(self) -> str:
        return urlsplit(self.root).netloc.lower()

    @property
    def loopback(self) -> bool:
        host = urlsplit(self.root).hostname or ""
        try:
            return ipaddress.ip_address(host).is_loopback
        except ValueError:
            return host == "localhost"


def parse_address(url: str) -> ThreadAddress:
    # The URL is never repeated in an error: it may hold a password.
    problem = UserError(
        "this is not a thread's URL. Copy it from the browser; it looks like "
        "https://HOST/test/read.cgi/BOARD/KEY/ or https://HOST/bbs/read.cgi/CATEGORY/NUMBER/KEY/"
    )
    try:
        # Posters drop the h, so that the board makes no link.
        parts = urlsplit(re.sub("^t?tp(?=s?://)", "http", url.strip()))
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        raise problem from None
    login = None if parts.username is None else (unquote(parts.username), unquote(parts.password or ""))
    host = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
    for kind, pattern in _PATHS:
        if usable and (found := pattern.fullmatch(parts.path)):
            return ThreadAddress(kind, host + found[1], found[2], found[3], login)
    raise problem
