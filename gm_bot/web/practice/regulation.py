"""A stock 0ch+'s posting rules, with the figures and the refusals observed on one."""

import re
from dataclasses import dataclass

MESSAGE_BYTES = 2048
LINE_NUMBER = 12  # as in SETTING.TXT; a post may have twice as many lines
COLUMN_BYTES = 256
NAME_BYTES = 128
MAIL_BYTES = 64
SUBJECT_BYTES = 48
ANCHORS = 10
MAX_POSTS = 1000
MAX_KIB = 512
INTERVAL_SECONDS = 10
BAN_MINUTES = 60
RECENT_POSTS = 7  # timecount
RECENT_POSTS_PER_HOST = 5  # timeclose
RECENT_THREADS = 5


class Refusal(Exception):
    """A post that the board will not take. The text is 0ch+'s, which clients match on."""

    def __init__(self, reason: str, shitaraba: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.shitaraba = shitaraba or reason


class TooFast(Refusal):
    """Refused by the interval rule (Samba24), which has a page of its own."""


def check_form(name: bytes, mail: bytes, body: bytes) -> None:
    """Sizes are taken after escaping."""
    lines = body.split(b"<br>")
    if len(name) > NAME_BYTES:
        raise Refusal("名前が長すぎます！")
    if len(mail) > MAIL_BYTES:
        raise Refusal("メールアドレスが長すぎます！")
    if not body:
        raise Refusal("本文がありません！")
    if len(body) > MESSAGE_BYTES:
        raise Refusal("本文が長すぎます！")
    if len(lines) > 2 * LINE_NUMBER:
        raise Refusal("改行が多すぎます！")
    if max(map(len, lines)) > COLUMN_BYTES:
        raise Refusal("長すぎる行があります！")
    if len(re.findall(rb"&gt;&gt;[1-9]", body)) > ANCHORS:
        raise Refusal("レスアンカーリンクが多すぎます！")


@dataclass
class IntervalRule:
    """One host's tries. Every try restarts the wait, and the sixth early one in a row is a ban."""

    last_try: int | None = None
    early_tries: int = 0
    banned_until: int = 0

    def attempt(self, now: int) -> None:
        if now < self.banned_until:
            minutes = (self.banned_until - now) // 60 + 1
            raise _too_fast(f"594 まだ書けませんよ。規制はあと{minutes}分です。", self.banned_until - now)
        elapsed = INTERVAL_SECONDS if self.last_try is None else now - self.last_try
        self.last_try = now
        self.early_tries = self.early_tries + 1 if elapsed < INTERVAL_SECONDS else 0
        if self.early_tries >= 6:
            self.banned_until = now + 60 * BAN_MINUTES
            raise _too_fast(f"594 もうずっと書けませんよ。規制は{BAN_MINUTES}分です。", 60 * BAN_MINUTES)
        if self.early_tries >= 4:
            raise _too_fast("599 連打しないでください。", INTERVAL_SECONDS)
        if self.early_tries:
            tries = f"({self.early_tries}回目、{elapsed} sec しかたってない)"
            raise _too_fast(f"593 {INTERVAL_SECONDS} sec たたないと書けません。{tries}", INTERVAL_SECONDS)


def _too_fast(reason: str, wait: int) -> TooFast:
    return TooFast(reason, f"多重書き込みです。 あと {wait}秒お待ちください。")
