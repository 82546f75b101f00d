"""What a board's reply page says about a post.

The page is judged by its title and its `2ch_X` comment alone. Its body echoes what was posted,
the trip key included, so it can neither be searched for success words nor be shown to anyone.
"""

import re
import unicodedata
from dataclasses import dataclass, field
from enum import Enum, auto

from bs4 import BeautifulSoup, Comment


class Outcome(Enum):
    ACCEPTED = auto()
    UNCERTAIN = auto()
    """The post may or may not have been stored."""
    CONFIRM = auto()
    """The cookie page: nothing was stored."""
    TOO_FAST = auto()
    BANNED = auto()
    CONSECUTIVE = auto()
    DUPLICATE = auto()
    TOO_LONG = auto()
    CLOSED = auto()
    """The thread is full, stopped or gone."""
    REFUSED = auto()


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    reason: str = ""
    wait_seconds: int | None = None
    form: dict[str, str] = field(default_factory=dict, repr=False)
    """The hidden fields of a confirmation page."""


_REASONS = (
    (Outcome.BANNED, r"- 594|規制リストに追加"),
    (Outcome.TOO_FAST, r"- 59[39]|多重書き込み|たたないと"),
    (Outcome.CONSECUTIVE, r"連続投稿"),
    (Outcome.DUPLICATE, r"二重かきこ|2重かきこ"),
    (Outcome.TOO_LONG, r"本文が長すぎ|改行が多すぎ|長すぎる行|アンカー.*多すぎ"),
    (Outcome.CLOSED, r"を超え|停止され|移転され|スレッドストップ|スレッドは存在しません"),
)
_ECHO_STARTS = re.compile(r"ホスト\s|名前\s*:|E-mail\s*:|内容\s*:")


def judge(status: int, page: str) -> Verdict:
    if status in (302, 303) and not page.strip():
        return Verdict(Outcome.ACCEPTED)
    soup = BeautifulSoup(f"<div>{page}</div>", "html.parser")
    title = unicodedata.normalize("NFKC", soup.title.get_text() if soup.title else "")
    comments = {str(comment).strip() for comment in soup.find_all(string=lambda s: isinstance(s, Comment))}
    if "2ch_X:error" in comments or "ERROR" in title or "規制中" in title:
        return _refusal(soup)
    if "2ch_X:cookie" in comments or "書き込み確認" in title:
        hidden = soup.select("form input[type=hidden][name]")
        return Verdict(
            Outcome.CONFIRM,
            "the board keeps asking to confirm its cookie",
            form={str(tag["name"]): str(tag.get("value", "")) for tag in hidden},
        )
    if "2ch_X:true" in comments or re.match(r"\s*書き[こ込]みました", title):
        return Verdict(Outcome.ACCEPTED)
    if status in (301, 307, 308) or 400 <= status < 500:
        return Verdict(Outcome.REFUSED, f"HTTP {status}")
    return Verdict(Outcome.UNCERTAIN, f"HTTP {status}, with a page that says neither yes nor no")


def _refusal(soup: BeautifulSoup) -> Verdict:
    for echo in soup.select("title, blockquote, form, script, style"):
        echo.extract()
    text = " ".join(unicodedata.normalize("NFKC", soup.get_text(" ")).split())
    text = _ECHO_STARTS.split(text)[0]
    outcome = next((outcome for outcome, words in _REASONS if re.search(words, text)), Outcome.REFUSED)
    wait = None
    if outcome is Outcome.BANNED and (minutes := re.search(r"([0-9]{1,5}) ?分", text)):
        wait = 60 * int(minutes[1])
    elif outcome is Outcome.TOO_FAST and (seconds := re.search(r"([0-9]{1,5}) ?(?:sec|秒)", text)):
        wait = int(seconds[1])
    headline = re.match(r"ERROR.+?(?:。(?!\()|[?!)])[。?!]*", text)
    # Whatever follows a `#` may be a trip key or a cap's password.
    reason = re.sub(r"#\S*", "#...", headline[0] if headline else text).strip()
    return Verdict(outcome, reason[:100], wait)
