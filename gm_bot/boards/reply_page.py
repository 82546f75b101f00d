"""What a board's reply page says about a post.

The page is judged by its title and its `2ch_X` comment alone. Its body echoes what was posted,
the trip key included, so it can neither be searched for success words nor be shown to anyone.
"""

import re
import unicodedata

from bs4 import BeautifulSoup, Comment

from gm_bot.boards.charsets import Charset
from gm_bot.boards.http import Answer
from gm_bot.boards.verdict import Outcome, Verdict
from gm_bot.language import message

_PAGE_BYTES = 1 << 16
_LIMITS = {
    "max_lines": "改行が多すぎ|行数が多すぎ",
    "max_line_bytes": "長すぎる行",
    "max_anchors": "アンカー.{0,8}多すぎ",
    "max_bytes": "本文が長すぎ|文字数.{0,12}(?:超え|オーバー|多すぎ)",
}
_REASONS = (
    (Outcome.BANNED, r"- 594|規制リストに追加"),
    (Outcome.TOO_FAST, r"- 59[39]|多重書き込み|たたないと|落ち着いて書き"),
    (Outcome.BLOCKED, r"(?i)アクセス規制|ホスト規制|PROXY|captcha|認証|ログイン"),
    (Outcome.NG_WORD, r"NGワード|禁止ワード|禁止語"),
    (Outcome.CONSECUTIVE, r"連続投稿"),
    (Outcome.DUPLICATE, r"二重かきこ|2重かきこ"),
    (Outcome.TOO_LONG, "|".join(_LIMITS.values())),
    (
        Outcome.CLOSED,
        r"を超え|停止され|移転され|スレッドストップ|スレッドは存在しません|スレッドは存在しないか",
    ),
)
_ECHO_STARTS = re.compile(r"ホスト\s|名前\s*:|E-mail\s*:|内容\s*:")


def judge(answer: Answer, charset: Charset) -> Verdict:
    status, page = answer.status, charset.decode(answer.content[:_PAGE_BYTES])
    if status in (302, 303) and not page.strip():
        return Verdict(Outcome.ACCEPTED)
    soup = BeautifulSoup(f"<div>{page}</div>", "html.parser")
    title = unicodedata.normalize("NFKC", soup.title.get_text() if soup.title else "")
    comments = {str(comment).strip() for comment in soup.find_all(string=lambda s: isinstance(s, Comment))}
    if "2ch_X:error" in comments or "ERROR" in title or "規制中" in title:
        return _refusal(soup, answer.retry_after)
    if "2ch_X:cookie" in comments or "書き込み確認" in title:
        hidden = soup.select("form input[type=hidden][name]")
        return Verdict(
            Outcome.CONFIRM,
            message("board.cookie_loop"),
            form={str(tag["name"]): str(tag.get("value", "")) for tag in hidden},
        )
    if "2ch_X:true" in comments or re.match(r"\s*書き[こ込]みました", title):
        return Verdict(Outcome.ACCEPTED)
    if answer.is_challenge:
        return Verdict(Outcome.BLOCKED, message("board.challenge", status=status))
    if status == 429:
        return Verdict(Outcome.BUSY, "HTTP 429.", answer.retry_after)
    if status in (301, 307, 308) or 400 <= status < 500:
        return Verdict(
            Outcome.BLOCKED if status == 403 else Outcome.REFUSED, f"HTTP {status}.", answer.retry_after
        )
    return Verdict(Outcome.UNCERTAIN, message("board.unclear", status=status), answer.retry_after)


def _refusal(soup: BeautifulSoup, wait: int | None) -> Verdict:
    for echo in soup.select("title, blockquote, form, script, style"):
        echo.extract()
    text = " ".join(unicodedata.normalize("NFKC", soup.get_text(" ")).split())
    text = _ECHO_STARTS.split(text)[0]
    outcome = next((outcome for outcome, words in _REASONS if re.search(words, text)), Outcome.REFUSED)
    if outcome is Outcome.BANNED and (minutes := re.search(r"([0-9]{1,5}) ?分", text)):
        wait = 60 * int(minutes[1])
    elif outcome is Outcome.TOO_FAST and (seconds := re.search(r"([0-9]{1,5}) ?(?:sec|秒)", text)):
        wait = int(seconds[1])
    headline = re.match(r"ERROR.+?(?:。(?!\()|[?!)])[。?!]*", text)
    # Whatever follows a `#` may be a trip key or a cap's password.
    reason = re.sub(r"#\S*", "#...", headline[0] if headline else text).strip()
    limit = next((name for name, words in _LIMITS.items() if re.search(words, text)), None)
    return Verdict(outcome, reason[:100], wait, limit)
