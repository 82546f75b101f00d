"""Serving a Flask app on loopback from a background thread."""

import logging
import mimetypes
import os
import secrets
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import Flask, Response, abort, request
from waitress import wasyncore
from waitress.server import create_server

from gm_bot.errors import UserError
from gm_bot.language import message

HOST = "127.0.0.1"


class PortInUse(UserError):
    pass


def loopback_app(package: str) -> Flask:
    """An app that a page on another site can neither reach through the user's browser nor frame."""
    # Windows's registry can call .js plain text, which a browser then refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(package)
    app.config["TRUSTED_HOSTS"] = [HOST, "localhost"]

    @app.before_request
    def refuse_other_sites() -> None:
        if request.method == "POST" and request.origin not in (None, request.host_url.rstrip("/")):
            abort(403)

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = (
            "default-src 'self'; img-src data:; frame-ancestors 'none'"
        )
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    return app


def private_app(package: str, token: str) -> Flask:
    """For the GM alone. A `page` holds nothing, and reads the token from its link's fragment."""
    app = loopback_app(package)

    @app.before_request
    def need_token() -> None:
        given = request.headers.get("Authorization", "").encode(errors="replace")
        is_open = (request.endpoint or "").rpartition(".")[2] in ("page", "static")
        if not (is_open or secrets.compare_digest(given, f"Bearer {token}".encode())):
            abort(401)

    @app.after_request
    def keep_out_of_caches(response: Response) -> Response:
        response.headers["Cache-Control"] = "no-store"
        response.headers["Referrer-Policy"] = "no-referrer"
        return response

    return app


def usable_port(wanted: int) -> int:
    """That port, or a free one if it is taken."""
    try:
        listener = socket.create_server((HOST, wanted))
    except OSError:
        listener = socket.create_server((HOST, 0))
    with listener:
        return int(listener.getsockname()[1])


@contextmanager
def serve(app: Flask, port: int) -> Iterator[str]:
    """Serve until the block ends, and give the root URL. Port 0 takes any free one."""
    try:
        # Unlike waitress's own, this socket does not share a port that is in use on Windows.
        listener = socket.create_server((HOST, port))
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else "refused"
        raise PortInUse(message("commands.port", port=port, cause=cause)) from None
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    channels: dict[int, Any] = {}
    server = create_server(app, map=channels, sockets=[listener], max_request_body_size=8 << 20)
    stopping = threading.Event()

    def loop() -> None:
        while not stopping.is_set():
            wasyncore.loop(timeout=0.05, map=channels, count=1)

    thread = threading.Thread(target=loop, name="http", daemon=True)
    thread.start()
    try:
        yield f"http://{HOST}:{listener.getsockname()[1]}"
    finally:
        stopping.set()
        thread.join()
        server.task_dispatcher.shutdown()
        wasyncore.close_all(channels)
