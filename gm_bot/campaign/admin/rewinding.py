"""Admin commands that go back: undo, and correcting a sheet after the fact."""

import hashlib

from pydantic import BaseModel

from gm_bot.campaign import correcting, undoing
from gm_bot.campaign.admin.order import Order, Refused
from gm_bot.campaign.config import load_config
from gm_bot.campaign.history import Row
from gm_bot.campaign.outbox import Outbox, busy_channels
from gm_bot.errors import UserError

_CONFIRMS = ("ok", "確定")
_MOST_UNDONE = 99
_LABELS_SHOWN = 5


class _Preview(BaseModel):
    digest: str


def undo(order: Order) -> str:
    word = order.words[0] if order.words else "1"
    if not (word.isascii() and word.isdecimal() and 1 <= int(word[:9]) <= _MOST_UNDONE):
        raise Refused(f"戻す数は、1から{_MOST_UNDONE}で書いてください")
    return carry_out_undo(
        order, undoing.steps_back(order.game, int(word), as_posted=order.channel is not None)
    )


def carry_out_undo(order: Order, rows: list[Row] | None, lead: str = "") -> str:
    if rows is None:
        raise Refused("そこまで戻せる入力がありません")
    labels = [row.node.label for row in rows[:-1]]
    listed = "、".join(labels[:_LABELS_SHOWN]) + f" ほか{len(labels) - _LABELS_SHOWN}件" * (
        len(labels) > _LABELS_SHOWN
    )
    order.kind, order.node = "undo", rows[-1].node
    warnings = undoing.undo(order.game, rows)
    order.announce(f"【巻き戻し】{lead}{order.cause} により、{listed} を取り消しました", *warnings)
    order.game.play_on_afresh()
    return "\n".join([f"{listed} を取り消しました", *warnings])


def correct(order: Order) -> str:
    game, post = order.game, order.post_number()
    if order.words[1:] and order.words[1].lower() not in _CONFIRMS:
        raise Refused(
            f"差分を見るなら「correct >>{post}」、適用するなら「correct >>{post} 確定」と書いてください"
        )
    if game.state.battle is None or game.battle.superseded:
        raise Refused("訂正できる戦闘がありません。戦闘のあとに記録を進めたなら、先に undo で戻してください")
    try:
        found = correcting.work_out(game, load_config(order.config.source.file), post)
    except (KeyError, ValueError, StopIteration) as error:
        raise UserError(
            f"the answers that were given no longer fit the sheets ({error!r}). Use `undo`."
        ) from None
    if found is None:
        raise Refused(f">>{post} は、いまの戦闘で採用した回答でも、その結果でもありません")
    lines = [*map(str, found.changes)] or ["数値と結果は変わりません"]
    lines += [f"※展開が変わるため、そのあとの回答{found.dropped}件は使いません"] * bool(found.dropped)
    shown = f"{post} {lines} {found.stored.engine.setup.model_dump_json()}"
    preview = _Preview(digest=hashlib.sha256(shown.encode()).hexdigest())
    if not order.words[1:] or game.store.slot("correction", _Preview) != preview:
        game.store.put_slot("correction", preview)
        order.node = None
        if order.channel is not None:
            game.tell(
                order.channel,
                f"訂正の差分をGMの端末に表示しました。適用するなら「correct >>{post} 確定」です",
            )
        return "\n".join(
            [f">>{post} からの差分（まだ適用していません）", *lines, f"適用する：correct >>{post} 確定"]
        )
    _apply(order, post, found)
    return "\n".join(["訂正しました", *lines])


def _apply(order: Order, post: int, found: correcting.Correction) -> None:
    game = order.game
    for channel in busy_channels(game.store.db):
        Outbox(game.store.db, channel).cancel_results_after(found.mark)
    lines = [str(change) for change in found.changes if not change.secret]
    lines += ["・非公開の数値も変わりました"] * any(change.secret for change in found.changes)
    head = (
        f"【訂正】{order.cause} によりシートを直し、>>{post} のラウンドから、同じ手とダイスで計算し直しました"
    )
    order.announce(head, *(lines or ["数値と結果は変わりません"]))
    assert order.node is not None
    order.node.restart = found.start
    game.take_over(found.stored, found.match, found.start.asked)
