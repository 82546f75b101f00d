"""The admin command that gives a seat its key for sealed letters."""

from importlib.resources import files

from gm_bot.campaign.admin.battle import named_player
from gm_bot.campaign.admin.order import Order, Refused
from gm_bot.campaign.watching import windows
from gm_bot.engines.setup import Seat
from gm_bot.fairness import letters

PAGE = "letter.html"
_ACTIONS = {"new": "new", "交換": "new", "off": "off", "中止": "off"}


def letter(order: Order) -> str:
    order.need_privacy()
    game, seat = order.game, named_player(order, order.words[0])
    action = _ACTIONS.get(order.words[1].lower()) if order.words[1:] else "show"
    if not isinstance(seat, Seat) or action is None:
        raise Refused("「letter 席の名前」と書いてください。鍵の交換は new、封書をやめるなら off を続けます")
    if seat.trip in windows(order.config, game):
        raise Refused("この席には個窓があります。封書にするなら、設定から window を消してください")
    old = game.keyring.keys.get(seat.trip)
    key = None if action == "off" else old if old and action == "show" else letters.new_key()
    if key != old:
        game.keyring.put(seat.trip, key)
        if old and key:
            order.announce(f"{order.cause} により、◆{seat.trip} の封書の鍵を交換しました")
        game.ask_again(lambda prompt: prompt.channel == seat.trip)
    if key is None:
        return f"◆{seat.trip} の封書をやめました"
    page, shown = order.config.folder / PAGE, letters.key_text(key)
    try:
        page.write_bytes((files("gm_bot.fairness") / PAGE).read_bytes())
    except OSError as error:
        raise Refused(f"{page} を保存できません（{error.strerror}）") from None
    link = [f"リンク：{url.partition('#')[0]}#{shown}"] if (url := order.config.settings.letter_page) else []
    return "\n".join(
        [f"◆{seat.trip} の鍵：{shown}", *link, f"この鍵と {page} を、その人だけに渡してください"]
    )
