"""The admin command that takes the game to another thread."""

from gm_bot.boards.address import parse_address
from gm_bot.campaign.admin.order import Order, Refused
from gm_bot.campaign.config import MIN_REMOTE_SECONDS
from gm_bot.campaign.place import current_address, load_place, save_place
from gm_bot.campaign.watching import windows
from gm_bot.errors import UserError


def move(order: Order) -> str:
    """The tick goes there once it has seen that the thread can be read."""
    store, config = order.game.store, order.config
    try:
        address = parse_address(order.words[0])
    except UserError:
        raise Refused("スレッドのURLを、ブラウザーからコピーして続けてください") from None
    slowest = min(config.settings.poll_seconds, config.settings.post_interval_seconds)
    for broken, why in (
        (address.login, "パスワード付きのURLは、設定ファイルの thread に書いてください"),
        (
            address.place in [window.place for window in windows(config, order.game).values()],
            "そのスレッドは使えません。別のスレッドを指定してください",
        ),
        (
            not address.loopback and slowest < MIN_REMOTE_SECONDS,
            f"本物の板では、設定の読み込みと投稿の間隔を{MIN_REMOTE_SECONDS}秒以上にしてください",
        ),
    ):
        if broken:
            raise Refused(why)
    place, here = load_place(store, config), address.url == current_address(store, config).url
    place.ordered, place.refusal = None if here else address.url, None
    save_place(store, place)
    return "すでにそのスレッドを読んでいます" if here else f"{address.url} へ移ります"
