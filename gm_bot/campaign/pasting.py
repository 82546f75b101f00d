"""Relay mode's reading: posts that the GM has copied from a browser stand in for a fetch."""

from collections.abc import Sequence
from dataclasses import replace

from gm_bot.boards.client import Cursor, Fetched
from gm_bot.boards.post import Post
from gm_bot.errors import UserError


def as_fetched(posts: Sequence[Post], cursor: Cursor, known: Sequence[Post]) -> Fetched:
    """Raises UserError if posts could have been missed, or these are another thread's."""
    if cursor.number and len(posts) > 1 and posts[0].number == 1 and posts[1].number > 2:
        posts = posts[1:]  # a page of the latest posts still begins with >>1
    if not posts:
        return Fetched([], cursor, cursor.number + 1)
    if cursor.number and posts[0].number > cursor.number + 1:
        raise UserError(
            f"{cursor.number}番まで読んでいますが、貼り付けは{posts[0].number}番からです。"
            f"間のレスを取りこぼさないよう、{cursor.number}番からコピーしてください"
        )
    overlap = [post for post in known if posts[0].number <= post.number <= posts[-1].number]
    if overlap and not {post.time for post in known} & {post.time for post in posts}:
        raise UserError(
            "前に貼り付けたレスと一致しません。別のスレッドなら、先に thread コマンドで移ってください"
        )
    # An older page takes nothing back, and the dat's bytes no longer say how far the thread is read.
    after = replace(cursor, number=max(cursor.number, posts[-1].number), size=0, tail="")
    return Fetched(list(posts), after, posts[0].number)
