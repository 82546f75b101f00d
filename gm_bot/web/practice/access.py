"""HTTP basic authentication for private threads."""

from flask import request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from gm_bot.language import phrase, speaking
from gm_bot.web.practice.board import Login, PracticeBoard
from gm_bot.web.practice.dialects import Dialect


def given_login() -> Login | None:
    given = request.authorization
    return (given.username or "", given.password or "") if given and given.type == "basic" else None


def require_access(board: PracticeBoard, dialect: Dialect, key: int | None) -> None:
    if key is not None and not board.admits(dialect, key, given_login()):
        # A realm of its own, so that one browser can hold the logins of several threads.
        challenge = WWWAuthenticate("basic", {"realm": f"{dialect.board}/{key}", "charset": "UTF-8"})
        with speaking(board.voice):
            raise Unauthorized(phrase("practice.login_needed"), www_authenticate=challenge)
