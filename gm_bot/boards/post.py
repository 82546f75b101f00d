"""A post, and how one is built from the HTML fragments that boards store."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from html.entities import html5

JST = timezone(timedelta(hours=9))

_TAG = re.compile(r"<[^<>]*>")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
# The semicolon is required: html.unescape would also rewrite `&copy=2` in a URL.
_REFERENCE = re.compile(r"&(?:#([0-9]{1,7})|#[xX]([0-9A-Fa-f]{1,6})|([A-Za-z][A-Za-z0-9]{1,31}));")
_TRIP = re.compile(r"◆([./0-9A-Za-z]{8,12}|\?\?\?)(?= ?(?:<|＠|$))")
_CAP = re.compile(r"(?:^|＠|<font[^<>]*>)([^<>＠◆★]+)★(?:</font>)?$")
_STAMP = re.compile(
    r"(\d{4}|\d\d)/(\d\d?)/(\d\d?) ?(?:\([^)]*\))? ?(\d\d?):(\d\d)(?::(\d\d)(?:\.(\d{1,6}))?)?", re.ASCII
)
_ID = re.compile(r"ID:([^\s(<]+)")


@dataclass(frozen=True, slots=True)
class Post:
    """レス. `trip` and `cap` are what the board vouched for; `name` and `body` are anyone's text.

    `time` is None for deleted posts and for the board's own notices, such as line 1001.
    """

    number: int
    name: str
    trip: str | None
    cap: str | None
    id: str | None
    time: datetime | None
    body: str
    deleted: bool = False
    comma: int | None = None
    """コンマ: the hundredths of its stamp, where the board shows them."""


def build_post(number: int, name: str, date: str, body: str, poster_id: str = "") -> Post:
    """Make a Post from raw fields, still escaped as the board stores them."""
    # Boards turn a typed ◆ or ★ into ◇ or ☆ but may keep `&#9670;`, so look before unescaping.
    trip = _TRIP.search(name)
    cap = _CAP.search(name)
    time = _parse_stamp(date)
    stamped_id = _ID.search(date)
    shown = _TAG.sub("", _TRIP.sub("", name))
    shown = _REFERENCE.sub(lambda found: _character(found).replace("◆", "◇").replace("★", "☆"), shown)
    return Post(
        number=number,
        name=" ".join(filter(None, _join_surrogates(shown).split(" "))),
        trip=trip[1] if trip and trip[1] != "???" else None,
        cap=plain_text(cap[1]).strip() if cap else None,
        id=poster_id or (stamped_id[1] if stamped_id else None),
        time=time,
        body=plain_text(_unpad(body)),
        deleted=time is None and name == date,
        comma=int(stamp[7][:2]) if (stamp := _STAMP.search(date)) and len(stamp[7] or "") >= 2 else None,
    )


def plain_text(markup: str) -> str:
    """What a reader sees: line breaks kept, tags dropped, character references resolved."""
    text = _TAG.sub("", _BREAK.sub("\n", markup))
    return _join_surrogates(_REFERENCE.sub(_character, text)) if "&" in text else text


def protect(text: str) -> str:
    """Keep `&` literal: boards store it as typed, so `&gt;` would be shown as `>`."""
    return re.sub(r"&(?=[#A-Za-z])", "&amp;", text)


def _unpad(body: str) -> str:
    """0ch+ and 2ch put one space around the body and around each <br>."""
    if len(body) > 1 and body[0] == body[-1] == " ":
        return body[1:-1].replace(" <br> ", "<br>")
    return body


def _character(reference: re.Match[str]) -> str:
    decimal, hexadecimal, name = reference.groups()
    if name:
        char = html5.get(f"{name};", reference[0])
    else:
        code = int(decimal) if decimal else int(hexadecimal, 16)
        char = chr(code) if 0 < code <= 0x10FFFF else "\ufffd"
    # A browser shows `&#10;` as a space, so it must not start a line here either.
    return " " if char in "\r\n" else char


def _join_surrogates(text: str) -> str:
    """Some phones write an emoji as two references, one for each UTF-16 half."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _parse_stamp(date: str) -> datetime | None:
    found = _STAMP.search(date)
    if not found:
        return None
    year, month, day, hour, minute, second = (int(part or 0) for part in found.groups()[:6])
    microsecond = int((found[7] or "").ljust(6, "0"))
    try:
        return datetime(year + 2000 * (year < 100), month, day, hour, minute, second, microsecond, JST)
    except ValueError:
        return None
