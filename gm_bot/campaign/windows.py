"""Which private thread each seat has."""

from gm_bot.boards.address import ThreadAddress, parse_address
from gm_bot.campaign.config import Config
from gm_bot.campaign.game import Game
from gm_bot.engines.setup import Seat


def windows(config: Config, game: Game) -> dict[str, ThreadAddress]:
    """Each seat's window by its trip: the latest battle's, unless the config has since replaced it."""
    seated = [player for player in game.players.values() if isinstance(player, Seat)]
    found: dict[str, ThreadAddress] = {}
    for seat in [*seated, *(written.seat for written in config.seats)]:
        written = [other for other in config.seats if other.trip == seat.trip]
        chosen = next((other for other in written if other.seat == seat), written[0] if written else None)
        address = chosen.address if chosen else parse_address(seat.window) if seat.window else None
        # A thread that two players have had in turn is the present one's.
        taken = address and any(address.place == other.place for other in found.values())
        if address and not taken and (seat in seated or seat.trip not in [other.trip for other in seated]):
            found.setdefault(seat.trip, address)
    by_letter = game.keyring.keys
    return {trip: address for trip, address in found.items() if trip not in by_letter}
