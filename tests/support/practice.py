"""A practice board over real HTTP, with a clock and a network that the test controls."""

import socket
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from requests.adapters import HTTPAdapter

from gm_bot.boards.address import parse_address
from gm_bot.boards.connect import connect
from gm_bot.boards.post import JST
from gm_bot.web.practice.app import create_app
from gm_bot.web.practice.board import FIRST_KEY, PracticeBoard
from gm_bot.web.server import serve


class FromAddress(HTTPAdapter):
    def __init__(self, host):
        self.host = host
        super().__init__()

    def init_poolmanager(self, *args, **kwargs):
        super().init_poolmanager(*args, source_address=(self.host, 0), **kwargs)


class Site:
    def __init__(self, path, **options):
        self.now = datetime(2027, 1, 9, 21, 30, 0, tzinfo=JST)
        self.faults = []
        """What happens to the next POSTs: "lose reply" or "lose request"."""
        self.down = ""
        """Paths with this in them fail."""
        self.requests = []
        self._exits = ExitStack()
        self.board = self._exits.enter_context(
            closing(PracticeBoard(path, clock=lambda: self.now, **options))
        )
        app = create_app(self.board)
        app.wsgi_app = self._unreliable(app.wsgi_app)
        self.root = self._exits.enter_context(serve(app, 0))

    def close(self):
        self._exits.close()

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)

    def url(self, dialect, key=FIRST_KEY):
        return self.root + dialect.path(key)

    def client(self, dialect, host="127.0.0.1", key=FIRST_KEY, login=None):
        try:
            socket.create_server((host, 0)).close()
        except OSError:
            pytest.skip(f"this system has no loopback address {host}")
        address = replace(parse_address(self.url(dialect, key)), login=login)
        client = self._exits.enter_context(closing(connect(address)))
        client.session.mount("http://", FromAddress(host))
        return client

    def _unreliable(self, app):
        def wrapped(environ, start_response):
            self.requests.append((environ["REQUEST_METHOD"], environ["REMOTE_ADDR"]))
            fault = self.faults.pop(0) if self.faults and environ["REQUEST_METHOD"] == "POST" else None
            if fault == "lose reply":
                list(app(environ, lambda *_: None))
            if fault or (self.down and self.down in environ["PATH_INFO"]):
                start_response("502 Bad Gateway", [("Date", self.now.strftime("%a, %d %b %Y %H:%M:%S %z"))])
                return [b"bad gateway"]
            return app(environ, start_response)

        return wrapped
