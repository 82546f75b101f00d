"""Threads saved to a file: a dat, a rawmode dump, or a read.cgi page of <dt> and <dd> pairs."""

import re

from gm_bot.boards.charsets import CP932, CP51932
from gm_bot.boards.nichan import parse_dat_line
from gm_bot.boards.post import Post, build_post
from gm_bot.boards.shitaraba import parse_rawmode_line

# Matched on the source text, because an HTML parser would resolve `&#9670;` into a forged ◆.
_ENTRY = re.compile(r"<dt[^<>]*>(.*?)<dd[^<>]*>(.*?)(?=</dd>|<dt|</dl>)", re.DOTALL)
_HEADING = re.compile(r"\s*(?:<a[^<>]*>)?([0-9]{1,9})[^：]*：.*?<b>(.*)</b>(.*)", re.DOTALL)


def parse_saved(data: bytes) -> list[Post]:
    """The posts in a saved thread; none if it is not one."""
    text = _decode(data).replace("\r\n", "\n")
    lines = text.rstrip("\n").split("\n")
    if (first := parse_rawmode_line(lines[0])) and (first.time or first.deleted):
        return [post for line in lines if (post := parse_rawmode_line(line))]
    if lines[0].count("<>") >= 3:
        return [parse_dat_line(number, line) for number, line in enumerate(lines, 1)]
    return [
        build_post(
            int(found[1]), found[2], found[3].rpartition("：")[2], body.strip("\n").removesuffix("<br><br>")
        )
        for heading, body in _ENTRY.findall(text)
        if (found := _HEADING.match(heading))
    ]


def _decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Every post's date names its weekday, which reads right in only one of the two.
        readings = (CP932.decode(data), CP51932.decode(data))
        return max(readings, key=lambda text: len(re.findall(r"\([日月火水木金土]\)", text)))
