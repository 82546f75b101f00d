"""Choosing the client for an address."""

from gm_bot.boards.address import ThreadAddress
from gm_bot.boards.client import ThreadClient
from gm_bot.boards.http import Clock, system_clock
from gm_bot.boards.nichan import NichanClient
from gm_bot.boards.shitaraba import ShitarabaClient


def connect(address: ThreadAddress, clock: Clock = system_clock) -> ThreadClient:
    client = ShitarabaClient if address.kind == "shitaraba" else NichanClient
    return client(address, clock)
