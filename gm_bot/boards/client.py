"""The HTTP that both protocols share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import ClassVar
from urllib.parse import urlencode

import requests
from requests.auth import HTTPBasicAuth

from gm_bot import __version__
from gm_bot.boards.address import ThreadAddress
from gm_bot.boards.charsets import Charset
from gm_bot.boards.limits import Limits
from gm_bot.boards.post import Post, protect
from gm_bot.boards.verdict import Outcome, Verdict, judge
from gm_bot.errors import BoardError

Clock = Callable[[], datetime]

TIMEOUT_SECONDS = 20
# "Monazilla" is how 2ch-compatible boards tell a dat client from a browser.
USER_AGENT = f"Monazilla/1.00 gm-bot/{__version__}"


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Cursor:
    """How far a thread has been read."""

    number: int = 0
    size: int = 0
    """Bytes of the dat."""
    recent: tuple[str, ...] = ()
    """Fingerprints of the last dat lines, to find the place again after a deletion."""


@dataclass(frozen=True)
class Fetched:
    posts: list[Post]
    cursor: Cursor


class ThreadClient(ABC):
    """One thread on one board. Nothing here retries: a second POST could double a post or earn a ban."""

    charset: ClassVar[Charset]

    def __init__(self, address: ThreadAddress, clock: Clock = system_clock) -> None:
        self.address = address
        self.board_time = clock()
        """The `Date` of the board's latest answer; the clock stands in where there is none."""
        self._clock = clock
        self.session = requests.Session()
        self.session.headers["User-Agent"] = USER_AGENT
        self.session.trust_env = not address.loopback
        if address.login:
            # requests would encode them as Latin-1; browsers send UTF-8.
            self.session.auth = HTTPBasicAuth(*(part.encode() for part in address.login))

    @abstractmethod
    def fetch(self, cursor: Cursor) -> Fetched:
        """The posts after `cursor`. Raises BoardError."""

    @abstractmethod
    def limits(self) -> Limits:
        """The board's published limits over the defaults. Raises BoardError."""

    @abstractmethod
    def _form(self, name: str, mail: str, body: str) -> tuple[str, dict[str, str]]:
        """Where a reply is posted, and its fields."""

    def post(self, name: str, mail: str, body: str) -> Verdict:
        url, fields = self._form(name, mail, protect(body))
        verdict = self._submit(url, fields)
        if verdict.outcome is Outcome.CONFIRM:
            verdict = self._submit(url, verdict.form | fields)
        return verdict

    def listed(self) -> bool:
        """Whether the board's subject.txt, as this client may read it, has the thread. Raises BoardError."""
        response = self._request("GET", f"{self.address.root}/{self.address.board}/subject.txt")
        if response.status_code >= 500:
            raise self._unreadable(response)
        start = f"{self.address.key}.".encode()
        return response.status_code == 200 and any(
            row.startswith(start) for row in response.content.split(b"\n")
        )

    def close(self) -> None:
        self.session.close()

    def _submit(self, url: str, fields: Mapping[str, str]) -> Verdict:
        data = urlencode({name: self.charset.encode(value) for name, value in fields.items()})
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Referer": self.address.url}
        try:
            response = self._request("POST", url, headers, data)
        except BoardError as error:
            return Verdict(Outcome.UNCERTAIN, str(error))
        return judge(response.status_code, self.charset.decode(response.content))

    def _request(
        self, method: str, url: str, headers: Mapping[str, str] | None = None, data: str | None = None
    ) -> requests.Response:
        try:
            response = self.session.request(
                method, url, headers=headers, data=data, timeout=TIMEOUT_SECONDS, allow_redirects=False
            )
        except requests.RequestException as error:
            # Only the kind of failure: the exception's text can quote a proxy's password.
            raise BoardError(f"no answer from {self.address.root} ({type(error).__name__})") from None
        try:
            stated = parsedate_to_datetime(response.headers.get("Date", ""))
            self.board_time = stated if stated.tzinfo else stated.replace(tzinfo=UTC)
        except ValueError:
            self.board_time = self._clock()
        return response

    def _settings(self, url: str) -> dict[str, int]:
        """The positive numbers among a board's `NAME=value` lines; none where it does not publish them."""
        response = self._request("GET", url)
        if response.status_code >= 500:
            raise self._unreadable(response)
        text = self.charset.decode(response.content) if response.status_code == 200 else ""
        pairs = (line.strip().partition("=") for line in text.split("\n"))
        return {name: int(value) for name, _, value in pairs if value.isdecimal() and int(value) > 0}

    def _unreadable(self, response: requests.Response) -> BoardError:
        status = response.status_code
        if status in (203, 404, 410):
            hint = "The thread is archived, or its URL is wrong."
        elif status == 401:
            hint = "The user name or password is wrong." if self.address.login else "It needs a password."
        elif 300 <= status < 400:
            hint = "The thread is archived or has moved. Open it in a browser and copy its URL again."
        elif status in (200, 206):
            hint = "What came back is not a thread; the board may be showing a notice or a challenge."
        else:
            hint = "The board is down or refuses this client."
        return BoardError(f"cannot read {self.address.url} (HTTP {status}). {hint}")
