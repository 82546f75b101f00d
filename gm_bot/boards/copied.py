"""Text copied from a browser's view of a thread.

It has lost the markup that sets the board's words apart from a poster's. So a trip in it is no proof,
and a well-made imitation of the next heading, in the very last post, passes for a post.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from gm_bot.boards.headings import find_headings, real_headings
from gm_bot.boards.pages import mark_deleted
from gm_bot.boards.post import MAX_POSTS, Post, check_count, limited
from gm_bot.errors import UserError
from gm_bot.language import message

MAX_CHARACTERS = 16 << 20

_BLANK = " \t\xa0\n"
# How the lines below the last post begin.
_FOOTER = re.compile(
    r"\s*+(?:[0-9]{1,5} ?KB\s*+)?(?:書き込む\s*+)?■?"
    r"(新着レスの表示|続きを読む$|掲示板に戻る|全部 ?前100|名前：\s*+(?:E-?mail|メール)|E-mail ?[（(]省略可"
    r"|READ ONLY$|(?:READ\.CGI -|read\.cgi ver)|掲示板管理者へ連絡|レスを投稿する$|スポンサーリンク$"
    r"|新しいレスは自動で表示されます|板につながりません。再接続|書き込めませんでした：)"
)
# These open a footer too, but a poster might write them.
_FOOTER_TOP = re.compile(r"[0-9]{1,5} ?KB(?:\s*+\(08:00PM.*)?|書き込む|名前：")


def parse_copied(text: str) -> list[Post]:
    """The posts of a whole thread or of a stretch of it; none if it has no heading.

    Text above the first heading is left out. Raises UserError, naming the lines, where a heading cannot be
    told from an imitation in a body.
    """
    if len(text) > MAX_CHARACTERS:
        raise UserError(message("board.text_too_long", most=format(MAX_CHARACTERS, ",")))
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    found = list(islice(find_headings(lines), MAX_POSTS + 1))
    check_count(len(found))
    if not (headings := real_headings(found)):
        return []
    ends = [*(heading.line for heading in headings[1:]), _footer(lines, headings[-1].body_line)]
    return [
        mark_deleted(replace(heading.post, body=_body(lines[heading.body_line : end])))
        for heading, end in zip(headings, ends, strict=True)
    ]


def _footer(lines: Sequence[str], start: int) -> int:
    """The line at which the page's own text resumes. A footer's phrase that comes again was the poster's."""
    phrases = {
        found[1]: index for index in range(start, len(lines)) if (found := _FOOTER.match(lines[index]))
    }
    end = min(phrases.values(), default=len(lines))
    top = next((index for index in range(end - 1, start, -1) if lines[index].strip()), None)
    if top and _FOOTER_TOP.fullmatch(lines[top].strip()) and (phrases or not lines[top - 1].strip()):
        return top
    return end


def _body(lines: Sequence[str]) -> str:
    """Browsers differ in the blank lines that they put around a body, so none is kept."""
    text = "\n".join(lines).rstrip(_BLANK)
    above = text.rfind("\n", 0, len(text) - len(text.lstrip(_BLANK)))
    return limited(text[above + 1 :])
