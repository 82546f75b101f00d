"""Hold mode: results wait, so that the GM can post narration first."""

from gm_bot.campaign import outbox
from gm_bot.campaign.admin.order import Order, Refused

_SWITCH = {"on": True, "オン": True, "off": False, "オフ": False}
_RESULT_ONLY = ("result", "結果")


def hold(order: Order) -> str:
    holding = _SWITCH.get(order.words[0].lower()) if order.words else True
    if holding is None:
        raise Refused("「hold on」か「hold off」と書いてください")
    outbox.set_holding(order.game.store.db, holding)
    if not holding:
        outbox.release(order.game.store.db, prompts=True)
    return "結果と安価は、release まで保留します" if holding else "保留をやめました"


def release(order: Order) -> str:
    if order.words and order.words[0].lower() not in _RESULT_ONLY:
        raise Refused("すべて出すなら「release」、結果だけなら「release 結果」と書いてください")
    if not outbox.release(order.game.store.db, prompts=not order.words):
        raise Refused("保留中の結果はありません" if order.words else "保留中の投稿はありません")
    return "結果を投稿します。次の安価は保留のままです" if order.words else "保留していた投稿を出します"
