"""The admin command that takes the game to another thread."""

from gm_bot.boards.address import parse_address
from gm_bot.campaign.admin.order import Order, Refused
from gm_bot.campaign.config import MIN_REMOTE_SECONDS
from gm_bot.campaign.place import current_address, load_place, save_place
from gm_bot.campaign.windows import windows
from gm_bot.errors import UserError
from gm_bot.language import phrase


def move(order: Order) -> str:
    """The tick goes there once it has seen that the thread can be read."""
    store, config = order.game.store, order.config
    try:
        address = parse_address(order.words[0])
    except UserError:
        raise Refused(phrase("admin.thread.usage")) from None
    slowest = min(config.settings.poll_seconds, config.settings.post_interval_seconds)
    for broken, why in (
        (address.login, phrase("admin.thread.login")),
        (
            address.place in [window.place for window in windows(config, order.game).values()],
            phrase("admin.thread.taken"),
        ),
        (
            not address.loopback and slowest < MIN_REMOTE_SECONDS,
            phrase("admin.thread.too_fast", least=MIN_REMOTE_SECONDS),
        ),
    ):
        if broken:
            raise Refused(why)
    place, here = load_place(store, config), address.url == current_address(store, config).url
    place.ordered, place.refusal = None if here else address.url, None
    save_place(store, place)
    return phrase("admin.thread.already") if here else phrase("admin.thread.done", url=address.url)
