"""The clients against recorded answers, over real HTTP."""

import json
from contextlib import closing
from urllib.parse import parse_qs

import pytest

from gm_bot.boards.address import parse_address
from gm_bot.boards.alignment import align
from gm_bot.boards.charsets import CP932, CP51932
from gm_bot.boards.connect import connect
from gm_bot.boards.cursor import Cursor
from gm_bot.boards.verdict import Outcome
from gm_bot.errors import BoardError
from tests.support.reference import body, capture, shared
from tests.support.replay import replaying, response

RECORDED = {
    Outcome.ACCEPTED: [4, 6, 15, 16, 19, 22, 26, 41, 51],
    Outcome.TOO_FAST: [5, 7, 8],
    Outcome.BANNED: [9, 10],
    Outcome.CONSECUTIVE: [11],
    Outcome.DUPLICATE: [13, 14],
    Outcome.TOO_LONG: [17, 18, 20, 21, 23, 52],
    Outcome.CLOSED: [25, 42, 44, 45, 49],
    Outcome.REFUSED: [3, 12, 24],
}


@pytest.fixture
def talk(stack):
    def start(*responses, path="/test/read.cgi/seihai/1/"):
        root, seen = stack.enter_context(replaying(*responses))
        return stack.enter_context(closing(connect(parse_address(root + path)))), seen

    return start


@pytest.fixture
def shitaraba(talk):
    return lambda *responses: talk(*responses, path="/bbs/read.cgi/otaku/9/1/")


def dat(*bodies):
    return b"".join(
        CP932.encode(f"名<><>2026/12/25(金) 20:00:0{ord(b[0]) % 10} ID:x<>{b}<>\n") for b in bodies
    )


@pytest.mark.parametrize(("number", "outcome"), [(n, o) for o, numbers in RECORDED.items() for n in numbers])
def test_each_recorded_reply_to_a_post(talk, number, outcome):
    verdict = talk(capture(number))[0].post("GM#hiddenmove", "", "本文")
    assert verdict.outcome is outcome
    assert verdict.wait_seconds == {5: 10, 7: 10, 9: 3600, 10: 3660}.get(number)
    assert "hiddenmove" not in repr(verdict) and "gmsecret" not in repr(verdict)


def test_no_recorded_reply_is_left_out():
    index = json.loads(shared("boards/captures/index.json").read_bytes())
    posts = {n for n in range(1, len(index) + 1) if capture(n, "request").startswith(b"POST")}
    assert posts == {2, *(n for numbers in RECORDED.values() for n in numbers)}


def test_the_cookie_page_is_answered_once(talk):
    client, seen = talk(capture(2), capture(6), capture(2), capture(2))
    assert client.post("GM#gmsecret", "sage", "①～髙").outcome is Outcome.ACCEPTED
    _, headers, form = seen[1]
    assert 'NAME="GM%23gmsecret"' in headers["Cookie"]
    assert parse_qs(form.decode(), encoding="cp932")["MESSAGE"] == ["①～髙"]
    assert client.post("", "", "x").outcome is Outcome.CONFIRM
    assert len(seen) == 4


def test_recorded_settings(talk):
    limits = talk(capture(1))[0].limits()
    assert (limits.max_bytes, limits.max_lines, limits.max_line_bytes, limits.interval_seconds) == (
        2048,
        24,
        256,
        None,
    )


def test_published_settings_replace_the_stock_ones(talk):
    limits = talk(response(b"BBS_MESSAGE_COUNT=4096\r\nBBS_LINE_NUMBER=30\r\nBBS_SAMBATIME=25\r\n"))[
        0
    ].limits()
    assert (limits.max_bytes, limits.max_lines, limits.interval_seconds) == (4096, 60, 25)


def test_recorded_ranges(talk):
    client, seen = talk(capture(27), capture(30), capture(35))
    whole = client.fetch(Cursor())
    idle = client.fetch(whole.cursor)
    news = client.fetch(idle.cursor)
    assert (len(whole.posts), idle.posts, [(p.number, p.body) for p in news.posts]) == (
        21,
        [],
        [(22, "新着レス")],
    )
    _, headers, _ = seen[1]
    assert (headers["Range"], headers["Accept-Encoding"], headers["If-Modified-Since"]) == (
        "bytes=1911-",
        "identity",
        None,
    )
    assert news.cursor.size == 2253
    assert client.board_time.isoformat() == "2026-12-25T11:38:36+00:00"


@pytest.mark.parametrize(
    ("answers", "new"),
    [
        ([33], []),
        ([31, 27], []),
        ([37, 38], [(22, "新着レス"), (23, "同じ秒1"), (24, "同じ秒その2")]),
        ([39, 40], [(21, "新着レス"), (22, "同じ秒1"), (23, "同じ秒その2"), (24, ">>4 >>5")]),
    ],
    ids=["range ignored and gzipped", "416", "あぼーん", "removal"],
)
def test_a_recorded_rewrite_gives_only_the_unread_posts(talk, answers, new):
    client, _ = talk(capture(27), *map(capture, answers))
    first = client.fetch(Cursor())
    again = client.fetch(first.cursor)
    posts = align([post for post in first.posts if post.number >= again.start], again.posts).unread
    assert [(post.number, post.body[:7]) for post in posts] == new


def test_an_archived_thread_is_an_error(talk):
    client, _ = talk(capture(48), response(body(capture(50))))
    for words in ("archived", "not a thread"):
        with pytest.raises(BoardError, match=words):
            client.fetch(Cursor())


def test_half_a_line_waits_for_the_next_fetch(talk):
    client, _ = talk(response(dat("a", "b")[:-3]), response(dat("a", "b"), 206))
    first = client.fetch(Cursor())
    assert [post.body for post in first.posts + client.fetch(first.cursor).posts] == ["a", "b"]


@pytest.mark.parametrize(
    "answer", [b"", response(b"<html>busy</html>", 503), response(b"<title>Hello</title>")]
)
def test_an_unclear_answer_to_a_post_is_uncertain_and_not_retried(talk, answer):
    client, seen = talk(answer)
    assert (client.post("", "", "x").outcome, len(seen)) == (Outcome.UNCERTAIN, 1)


def test_shitaraba_polls_by_number_and_drops_old_lines(shitaraba):
    lines = "".join(f"{n}<>名<><>2011/07/18(月) 14:50:39<>①{n}<><>id\n" for n in (1, 4, 7))
    client, seen = shitaraba(response(CP51932.encode(lines)), response())
    fetched = client.fetch(Cursor(3))
    assert [(post.number, post.body) for post in fetched.posts] == [(4, "①4"), (7, "①7")]
    assert client.fetch(fetched.cursor).cursor.number == 7
    assert [path for path, _, _ in seen] == ["/bbs/rawmode.cgi/otaku/9/1/4-", "/bbs/rawmode.cgi/otaku/9/1/8-"]


@pytest.mark.parametrize("error", ["BBS NOT FOUND", "KEY NOT FOUND", "THREAD NOT FOUND", "STORAGE IN"])
def test_shitarabas_error_header_is_not_mistaken_for_no_news(shitaraba, error):
    with pytest.raises(BoardError, match=error):
        shitaraba(response(ERROR=error))[0].fetch(Cursor())


@pytest.mark.parametrize(
    ("status", "page", "outcome", "wait"),
    [
        (200, "<title>書きこみました。</title>書きこみが終りました。", Outcome.ACCEPTED, None),
        (302, "", Outcome.ACCEPTED, None),
        (
            200,
            "<title>ERROR!</title><b>多重書き込みです。 あと 12秒お待ちください。</b>",
            Outcome.TOO_FAST,
            12,
        ),
        (
            403,
            "<title>ERROR!!</title><b>多重書き込みです。あと 29 秒お待ちください。</b>",
            Outcome.TOO_FAST,
            29,
        ),
        (500, "<!-- 2ch_X:error --><b>投稿数 1000 ： スレッドストップです</b>", Outcome.CLOSED, None),
    ],
)
def test_shitarabas_replies_on_any_status(shitaraba, status, page, outcome, wait):
    client, seen = shitaraba(response(CP51932.encode(page), status))
    verdict = client.post("名", "", "①～髙")
    assert (verdict.outcome, verdict.wait_seconds) == (outcome, wait)
    assert b"MESSAGE=%AD%A1%A1%C1%FC%E2" in seen[0][2] and b"DIR=otaku&BBS=9&KEY=1" in seen[0][2]
