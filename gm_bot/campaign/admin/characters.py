"""Admin commands about characters, and the calendar."""

from gm_bot.anka.text import name_key
from gm_bot.campaign import casting, errands, ledger, notices
from gm_bot.campaign.admin import replies
from gm_bot.campaign.admin.order import Order, Refused
from gm_bot.campaign.casting import Found
from gm_bot.campaign.state import Proposal
from gm_bot.engines.protocol import Errand, Memory, Reveal, Unread


def reveal(order: Order) -> str:
    game = order.game
    hidden = game.match.engine.disguised(game.match.state) if game.fighting else []
    if not order.words and len(hidden) != 1:
        raise Refused("reveal のあとに、正体を明かす陣営かキャラクターの名前を書いてください")
    sides = [side for side in hidden if not order.words or name_key(side) == name_key(order.words[0])]
    found = None if sides else casting.find_character(order.words[0], game, order.config)
    if found and found.side is None:
        memory = found.memory or Memory()
        memory.unmasked = True
        game.supersede_battle()
        ledger.enter(game.store, game.state.ledger, found.id, found.system, found.rules, found.sheet, memory)
        order.announce(f"【正体判明】{found.sheet.cover_name}の情報を公開します", *found.public_sheet(memory))
    elif (side := found.side if found else sides[0]) in hidden:
        order.announce()
        game.override(Reveal(side))
    else:
        raise Refused("その陣営の情報は、すでに公開されています")
    return "正体を公開しました"


def sheet(order: Order) -> str:
    found = casting.find_character(order.words[0], order.game, order.config)
    lines = found.public_sheet(found.memory)
    order.announce(*lines)
    return "\n".join(lines)


def day(order: Order) -> str:
    game, day = order.game, order.game.state.ledger.day
    if game.fighting:
        raise Refused("戦闘中は日付を進められません")
    if order.words and order.words[0].removesuffix("日目") != str(day):
        raise Refused(f"今日は{day}日目です。終えるなら「day {day}」と書いてください")
    # The same command sent twice arrives before the first has been announced.
    if not order.words and any(
        isinstance(n, notices.Commanded) and n.name == "day" for n in game.outbox.unseen()
    ):
        raise Refused(f"{day - 1}日目を終えたばかりです。続けて終えるなら「day {day}」と書いてください")
    game.supersede_battle()
    recovered = ledger.end_day(game.store, game.state.ledger)
    order.announce(f"【{day}日目 終了】一晩休み、１日ごとの使用回数が戻りました", *recovered)
    return "\n".join([f"{day}日目を終えました", *recovered])


def declare(order: Order) -> str:
    found = casting.find_character(order.words[0], order.game, order.config)
    trips = dict.fromkeys(seat.trip for seat in order.config.seats)
    owners = [
        t for t in trips if found.id in [each.id for each in casting.owned_by(t, order.game, order.config)]
    ]
    order.need_privacy(*owners)
    reply = _carry_out(order, found, order.rest, by_gm=True).reply
    for trip in owners:
        order.game.tell(trip, "GMからの連絡です", *reply)
    return "\n".join(reply)


def approve(order: Order) -> str:
    if not order.words:
        return replies.approve(order)
    found, proposal = _proposal(order)
    try:
        errand = _carry_out(order, found, proposal.text, by_gm=False)
    except Refused as refusal:
        raise Refused("いまは承認できません。理由はGMの端末に表示しました", str(refusal)) from None
    del order.game.state.ledger.proposals[found.id]
    order.game.tell(proposal.trip, "申請が承認されました", *errand.reply)
    return f"{found.sheet.cover_name}の申請を承認しました"


def decline(order: Order) -> str:
    found, proposal = _proposal(order)
    del order.game.state.ledger.proposals[found.id]
    order.game.tell(proposal.trip, "申請は承認されませんでした。GMと相談して、出し直してください")
    return f"{found.sheet.cover_name}の申請を却下しました"


def _proposal(order: Order) -> tuple[Found, Proposal]:
    found = casting.find_character(order.words[0], order.game, order.config)
    if (proposal := order.game.state.ledger.proposals.get(found.id)) is None:
        raise Refused("そのキャラクターからの申請はありません")
    return found, proposal


def _carry_out(order: Order, found: Found, text: str, *, by_gm: bool) -> Errand:
    errand = errands.read(order.game, order.config, found, text, by_gm=by_gm)
    if isinstance(errand, Unread):
        raise Refused("申告の内容を読み取れません" if errand.chat else errand.why)
    errands.carry_out(order.game, found, errand)
    return errand
