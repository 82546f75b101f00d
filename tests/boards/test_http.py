"""What a board can send that is no answer at all."""

import gzip
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from gm_bot.boards.address import parse_address
from gm_bot.boards.alignment import align
from gm_bot.boards.charsets import CP932
from gm_bot.boards.connect import connect
from gm_bot.boards.cursor import Cursor
from gm_bot.boards.post import JST, Post
from gm_bot.boards.verdict import Outcome
from gm_bot.errors import Blocked, BoardError, ThreadGone
from tests.support.practice import refusal
from tests.support.reference import capture
from tests.support.replay import replaying, response

PATHS = ["/test/read.cgi/seihai/1/", "/bbs/read.cgi/otaku/9/1/"]
DATE = "Fri, 25 Dec 2026 11:38:00 GMT"
LINE = CP932.encode("名<><>2026/12/25(金) 20:00:00 ID:x<>本文<>題\n")
MIB = 1 << 20


@pytest.fixture
def talk(stack):
    def start(*responses, path=PATHS[0], **options):
        root, seen = stack.enter_context(replaying(*responses))
        return stack.enter_context(closing(connect(parse_address(root + path), **options))), seen

    return start


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize(
    ("answer", "kind", "words"),
    [
        pytest.param(*case[1:], id=case[0])
        for case in [
            ("huge", b"HTTP/1.1 200 X\r\nContent-Length: 16777217\r\n\r\n", BoardError, "16 MiB"),
            ("endless", b"HTTP/1.0 200 X\r\n\r\n" + b"a" * (16 * MIB + 1), BoardError, "16 MiB"),
            ("bomb", response(gzip.compress(b"a" * 17 * MIB), Content_Encoding="gzip"), BoardError, "16 MiB"),
            ("cut", response(LINE * 2)[: -len(LINE)], BoardError, "no whole answer"),
            ("cut gzip", response(gzip.compress(LINE)[:-9], Content_Encoding="gzip"), BoardError, "no whole"),
            ("challenge", response(b"<title>Just a moment...</title>"), Blocked, "relay"),
            ("forbidden", response(status=403), Blocked, "relay"),
            ("notice", response(b"Under maintenance"), BoardError, "not a thread"),
            ("kako", response(status=302, Location="/seihai/kako/1/1/1.dat"), ThreadGone, "archived"),
            ("203", response(LINE, 203), ThreadGone, "archived"),
        ]
    ],
)
def test_it_is_refused_with_its_cause_and_not_followed_up(talk, path, answer, kind, words):
    client, seen = talk(answer, path=path)
    with pytest.raises(kind, match=words):
        client.fetch(Cursor())
    assert len(seen) == 1 and "gm-bot/" in seen[0][1]["User-Agent"]


def test_a_board_that_has_moved_is_named_but_not_followed(talk):
    client, seen = talk(response(status=301, Location="https://u:secret@new.invalid/seihai/dat/1.dat"))
    with pytest.raises(BoardError, match=r"`thread https://new\.invalid/test/read.cgi/seihai/1/`"):
        client.fetch(Cursor())
    assert len(seen) == 1


@pytest.mark.parametrize(
    ("value", "seconds"),
    [("120", 120), ("Fri, 25 Dec 2026 11:43:00 GMT", 300), ("9" * 40, 86400), ("x", None)],
)
def test_retry_after(talk, value, seconds):
    client, _ = talk(*[response(status=429, Retry_After=value, Date=DATE)] * 2)
    with pytest.raises(BoardError) as caught:
        client.fetch(Cursor())
    verdict = client.post("", "", "x")
    assert (caught.value.retry_after, verdict.outcome, verdict.wait_seconds) == (
        seconds,
        Outcome.BUSY,
        seconds,
    )


def test_an_answer_with_no_date_does_not_bring_in_the_local_clock(talk):
    local = [datetime(2001, 1, 1, tzinfo=UTC)]
    client, _ = talk(response(LINE, Date=DATE), response(LINE), clock=lambda: local[0])
    client.fetch(Cursor())
    local[0] += timedelta(seconds=7)
    client.fetch(Cursor())
    assert client.board_time == datetime(2026, 12, 25, 11, 38, 7, tzinfo=UTC)


@pytest.mark.parametrize(
    ("reason", "outcome", "limit"),
    [
        ("NGワードが含まれてます。", Outcome.NG_WORD, None),
        ("アクセス規制中です！！(host)", Outcome.BLOCKED, None),
        ("もうちょっと落ち着いて書きこみしてください。8秒ぐらい。", Outcome.TOO_FAST, None),
        ("本文が長すぎます！", Outcome.TOO_LONG, "max_bytes"),
        ("改行が多すぎます！", Outcome.TOO_LONG, "max_lines"),
        ("長すぎる行があります！", Outcome.TOO_LONG, "max_line_bytes"),
        ("レスアンカーリンクが多すぎます！", Outcome.TOO_LONG, "max_anchors"),
    ],
)
def test_refusals(talk, reason, outcome, limit):
    verdict = talk(response(CP932.encode(refusal(reason)[2])))[0].post("", "", "x")
    assert (verdict.outcome, verdict.limit) == (outcome, limit)


def test_recorded_endings_and_listings(talk):
    client, _ = talk(
        capture(46),
        capture(47),
        response(LINE + capture(43).rpartition(b"\n")[0].rpartition(b"\n")[2] + b"\n"),
    )
    assert client.fetch(Cursor()).cursor.closed == "stopped"
    assert [(each.address.key, each.title) for each in client.threads()][2] == ("1798198726", "満了")
    assert client.fetch(Cursor()).cursor.closed == "full"


def test_shitarabas_listing_repeats_its_first_line_and_a_title_can_end_in_a_number(talk):
    client, _ = talk(response(b"7.cgi,a(12)(3)\n8.cgi,b(1)\n7.cgi,a(12)(3)\n"), path=PATHS[1])
    assert [each.title for each in client.threads()] == ["a(12)", "b"]


def thread(letters):
    """A letter is a post, a capital the same one edited, and a dot あぼーん."""

    def stamp(letter):
        return None if letter == "." else datetime(2027, 1, 1, 0, 0, ord(letter.lower()) - 97, tzinfo=JST)

    return [Post(n, "", None, None, "id", stamp(each), each) for n, each in enumerate(letters, 1)]


@pytest.mark.parametrize(
    ("known", "shown", "moved", "unread"),
    [
        ("abc", "abcd", {}, "d"),
        ("abc", "acd", {2: None, 3: 2}, "d"),
        ("abc", "abd", {3: None}, "d"),
        ("abc", "a.c", {2: None}, ""),
        ("abc", "abCd", {}, "d"),
        ("abc", "a", {}, ""),
        ("abbc", "abcd", {3: None, 4: 3}, "d"),
        ("ab", "abb", {}, "b"),
    ],
)
def test_alignment(known, shown, moved, unread):
    found = align(thread(known), thread(shown))
    assert (found.moved, "".join(post.body for post in found.unread)) == (moved, unread)
