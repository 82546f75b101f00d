"""An evening in one thread, whose seats play by sealed letter."""

import re
import struct
import zlib

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from gm_bot.fairness import letters


def as_bytes(symbols):
    number = 0
    for symbol in symbols:
        number = number * 25 + letters.ALPHABET.index(symbol)
    return number.to_bytes(len(symbols) * 464 // 800)


class Correspondent:
    """Does what the page does, for tests that need no browser."""

    def __init__(self, table, player):
        self._table, self.player = table, player
        self.get_key()

    def get_key(self, how=""):
        self.key = re.search(
            r"[2-9a-z]{4}(?:-[2-9a-z]{4}){6}", self._table.admin(f"letter ◆{self.player.trip} {how}")
        )[0]

    @property
    def inbox(self):
        """Each message, with its prompt."""
        cipher, messages = AESGCM(as_bytes(self.key.replace("-", ""))), {}
        for data in (as_bytes(each) for post in self._table.bot_posts for each in letters.find(post.body)):
            try:
                plain = cipher.decrypt(data[:12], data[12:], b"gml1 answer")
            except InvalidTag:
                continue
            prompt, message, _, _, length = struct.unpack_from(">IIBBH", plain)
            messages[prompt, message] = messages.get((prompt, message), b"") + plain[12 : 12 + length]
        return [(prompt, zlib.decompress(data).decode()) for (prompt, _), data in messages.items()]

    @property
    def told(self):
        return [text for _, text in self.inbox]

    def sealed(self, text, prompt=None):
        prompt = [(0, ""), *self.inbox][-1][0] if prompt is None else prompt
        key = as_bytes(self.key.replace("-", ""))
        return "\n".join(letters.seal(key, "order", prompt, text, letters.ORDER_BYTES, 1)[0])

    def say(self, text):
        return self.player.shout(self.sealed(text))


def without_windows(table):
    for side in table.settings["battles"]["main"]["sides"].values():
        side["played_by"] = {"trip": side["played_by"]["trip"]}
    table.restart()
    return table


def outline(table):
    """All that an onlooker sees of the thread, with each symbol of a letter as a dot."""
    dotted = lambda found: re.sub(r"[0-9a-z]", ".", found[0])  # noqa: E731
    return [re.sub(r"\[gml1[^\]]*\]", dotted, post.body) for post in table.posts]
