"""したらば: rawmode.cgi by post number, setting.cgi and write.cgi."""

from gm_bot.boards.charsets import CP51932
from gm_bot.boards.client import Cursor, Fetched, ThreadClient
from gm_bot.boards.limits import Limits
from gm_bot.boards.post import Post, build_post
from gm_bot.errors import BoardError


def parse_rawmode_line(line: str) -> Post | None:
    """`number<>name<>mail<>date<>body<>title<>ID`; the ID may be missing. None for anything else."""
    fields = line.split("<>")
    if len(fields) < 6 or not (fields[0].isdecimal() and len(fields[0]) < 10):
        return None
    number, name, _mail, date, body, _title, poster_id, *_ = [*fields, ""]
    return build_post(int(number), name, date, body, poster_id.strip())


class ShitarabaClient(ThreadClient):
    charset = CP51932

    def fetch(self, cursor: Cursor) -> Fetched:
        address = self.address
        url = f"{address.root}/bbs/rawmode.cgi/{address.board}/{address.key}/{cursor.number + 1}-"
        response = self._request("GET", url)
        # A dead thread is answered with 200 and no body, like one with no news: only this header differs.
        if error := response.headers.get("ERROR"):
            hint = "The thread is archived." if "STORAGE" in error else "Check the thread's URL."
            raise BoardError(f"cannot read {address.url} ({error[:40]!a}). {hint}")
        *lines, unfinished = self.charset.decode(response.content).split("\n")
        posts = [post for line in lines if (post := parse_rawmode_line(line))]
        if response.status_code != 200 or (not posts and "<html" in "".join([*lines, unfinished]).lower()):
            raise self._unreadable(response)
        # Numbers come from the lines themselves: a post deleted without trace leaves a gap.
        posts = [post for post in posts if post.number > cursor.number]
        return Fetched(posts, Cursor(max((post.number for post in posts), default=cursor.number)))

    def limits(self) -> Limits:
        settings = self._settings(f"{self.address.root}/bbs/api/setting.cgi/{self.address.board}/")
        return Limits(self.charset, max_posts=settings.get("BBS_THREAD_STOP"))

    def _form(self, name: str, mail: str, body: str) -> tuple[str, dict[str, str]]:
        category, number = self.address.board.split("/")
        return f"{self.address.root}/bbs/write.cgi/{self.address.board}/{self.address.key}/", {
            "DIR": category,
            "BBS": number,
            "KEY": self.address.key,
            "TIME": str(int(self.board_time.timestamp())),
            "NAME": name,
            "MAIL": mail,
            "MESSAGE": body,
            "submit": "書き込む",
        }
