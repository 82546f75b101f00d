"""The console as a web application: one static page, and the two routes that it calls."""

import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

from flask import Flask, Response, abort, jsonify, request

from gm_bot.campaign.admin import Refused
from gm_bot.campaign.commanding import give
from gm_bot.campaign.overview import overview
from gm_bot.campaign.tick import Bot
from gm_bot.web.server import PortInUse, loopback_app, serve

_LONGEST_COMMAND = 4000


def create_app(bot: Bot, token: str) -> Flask:
    app = loopback_app(__name__)

    @app.before_request
    def need_token() -> None:
        """The page itself holds nothing, and reads the token from its link's fragment."""
        given = request.headers.get("Authorization", "").encode(errors="replace")
        if request.endpoint not in ("page", "static") and not secrets.compare_digest(
            given, f"Bearer {token}".encode()
        ):
            abort(401)

    @app.after_request
    def keep_out_of_caches(response: Response) -> Response:
        response.headers["Cache-Control"] = "no-store"
        response.headers["Referrer-Policy"] = "no-referrer"
        return response

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("console.html")

    @app.get("/overview")
    def show() -> Response:
        return jsonify(overview(bot.current_config, bot.board_time))

    @app.post("/command")
    def command() -> Response:
        body = request.get_json()
        line = body.get("line") if isinstance(body, dict) else None
        if not isinstance(line, str) or len(line) > _LONGEST_COMMAND:
            abort(400)
        try:
            return jsonify(done=True, lines=give(bot.current_config, line, partial(bot.command, send=True)))
        except Refused as refusal:
            return jsonify(done=False, lines=[str(refusal)])

    return app


@contextmanager
def serve_console(bot: Bot, port: int) -> Iterator[str]:
    """Serve until the block ends, on another port if this one is taken. Gives the link, token and all."""
    token = secrets.token_urlsafe(24)
    app = create_app(bot, token)
    with ExitStack() as stack:
        try:
            root = stack.enter_context(serve(app, port))
        except PortInUse:
            root = stack.enter_context(serve(app, 0))
        yield f"{root}/#{token}"
