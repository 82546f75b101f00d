"""What one post may hold, measured the way a board measures it."""

import re
from dataclasses import dataclass

from gm_bot.boards.charsets import Charset
from gm_bot.boards.post import protect

_ESCAPES = str.maketrans({"<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "<br>"})
_ANCHOR = re.compile(r">>[0-9]")
_BREAK_AFTER = "。、／　 "


@dataclass(frozen=True)
class Limits:
    """The defaults are a stock 0ch+'s, and stand in for whatever a board does not publish."""

    charset: Charset
    max_bytes: int = 2048
    max_lines: int = 24
    max_line_bytes: int = 256
    max_anchors: int = 10
    interval_seconds: int | None = None
    max_posts: int | None = None
    max_kib: int | None = None
    """Of the whole thread."""

    def size(self, text: str) -> int:
        """Bytes after escaping, which is never less than a count of characters."""
        return len(self.charset.encode(protect(text).translate(_ESCAPES)))

    def measure(self, text: str) -> dict[str, int]:
        """What a post takes of each limit, by the limit's name."""
        sizes = [self.size(line) for line in text.split("\n")]
        return {
            "max_bytes": sum(sizes) + len("<br>") * (len(sizes) - 1),
            "max_lines": len(sizes),
            "max_line_bytes": max(sizes),
            "max_anchors": len(_ANCHOR.findall(text)),
        }

    def fits(self, text: str) -> bool:
        return all(taken <= getattr(self, name) for name, taken in self.measure(text).items())

    def wrap(self, line: str) -> list[str]:
        """Break an over-long line, after punctuation where there is any."""
        lines = []
        while self.size(line) > self.max_line_bytes:
            end = min(len(line), self.max_line_bytes)
            while end > 1 and self.size(line[:end]) > self.max_line_bytes:
                end -= 1
            end = max(line.rfind(mark, end // 2, end) for mark in _BREAK_AFTER) + 1 or end
            lines.append(line[:end])
            line = line[end:]
        return [*lines, line]
