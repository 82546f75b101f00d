"""Admin commands about prompts and the replies to them."""

import re
from datetime import timedelta

from gm_bot.anka.rules import EXAMPLES, parse_rule, parse_span
from gm_bot.anka.text import inert
from gm_bot.campaign import asking, notices, undoing, voting
from gm_bot.campaign.admin.order import Order, Refused
from gm_bot.campaign.admin.rewinding import carry_out_undo
from gm_bot.campaign.history import Node
from gm_bot.campaign.outbox import Outbox
from gm_bot.campaign.prompts import Prompt
from gm_bot.campaign.reply_text import own_text
from gm_bot.campaign.seats import PUBLIC
from gm_bot.campaign.seen import SeenPost
from gm_bot.engines.protocol import GM


def _prompts(order: Order, word: str | None) -> list[Prompt]:
    """Those that `問2`, a prompt's post or a side names. With none, the battle's or the only story."""
    game = order.game
    if word is None:
        found = game.prompts.unanswered() or game.prompts.stories()
        if len(found) > 1 and not found[0].battle:
            raise Refused("どの安価かを、「問2」のように書いてください")
    elif label := re.fullmatch("問([0-9]{1,6})", word):
        found = [prompt for prompt in game.prompts.stories() if prompt.question == int(label[1])]
    elif anchor := re.fullmatch(">>([0-9]{1,9})", word):
        found = [p for p in game.prompts.awaited() if (p.channel, p.post) == (PUBLIC, int(anchor[1]))]
    else:
        found = [prompt for prompt in game.prompts.unanswered() if prompt.side == order.side_called(word)]
    if not found:
        raise Refused("当てはまる、受付中の安価がありません")
    return found


def _post(order: Order) -> SeenPost:
    if (post := order.game.seen.get(order.post_number())) is None:
        raise Refused("そのレスは、まだ読んでいません")
    return post


def _decided(order: Order, node: Node | None) -> None:
    if order.node and node:
        order.node.post = node.post


def adopt(order: Order) -> str:
    """Any post will do: a draft from the discussion, or the GM's own."""
    game, post = order.game, _post(order)
    prompts = _prompts(order, order.words[1]) if order.words[1:] else game.prompts.awaited()
    readings = {}
    for prompt in (prompt for prompt in prompts if prompt.channel == PUBLIC and prompt.side != GM):
        _, text = voting.ballots(game, prompt).get(post.number, (None, ""))
        readings[prompt] = voting.read(
            game, prompt, text or own_text(game, prompt, post.body, post.number), post.comma
        )
    valid = [(prompt, each) for prompt, each in readings.items() if isinstance(each, voting.Reading)]
    if len(valid) > 1:
        raise Refused(f"どの安価の回答にするかを、「adopt >>{post.number} 問2」や陣営の名前で続けてください")
    if not valid:
        whys = [each.why for each in readings.values() if not isinstance(each, voting.Reading)]
        raise Refused(f">>{post.number} は採用できません。{[*whys, '公開の安価を受け付けていません'][0]}")
    order.announce(f"{order.cause} により、>>{post.number} を採用します")
    _decided(order, voting.take(game, valid[0][0], post.number, valid[0][1]))
    return f">>{post.number} を「{valid[0][1].answer}」で採用しました"


def approve(order: Order) -> str:
    game = order.game
    for prompt in (prompt for prompt in game.prompts.unanswered() if prompt.pending):
        assert prompt.pending is not None
        _, text = voting.ballots(game, prompt).get(prompt.pending, (None, ""))
        if not isinstance(reading := voting.read(game, prompt, text), voting.Reading):
            raise Refused(f">>{prompt.pending} は、もう実行できません。reject で無効にしてください")
        order.announce(f"{order.cause} により、>>{prompt.pending} を承認しました")
        _decided(order, voting.take(game, prompt, prompt.pending, reading))
        return "承認しました"
    raise Refused("承認を待っているレスはありません。申請の承認なら、キャラクターの名前を続けてください")


def reject(order: Order) -> str:
    game, number = order.game, _post(order).number
    for prompt in filter(game.is_open_to_all, game.prompts.awaited()):
        held = {post: ballot.answer for post, (ballot, _) in voting.ballots(game, prompt).items()}
        if number in held or prompt.pending == number:
            # Else the same order would at once be put to the GM again.
            alike = [post for post in held if prompt.pending == number and held[post] == held.get(number)]
            for post in {number, *alike}:
                voting.strike_out(game, prompt, post)
                game.seen.mark(post, "refused", "GMが無効にしました")
            game.prompts.update(prompt.id, pending=None if prompt.pending == number else prompt.pending)
            order.announce(f"{order.cause} により、>>{number} は無効とします（安価下）")
            return f">>{number} を無効にしました"
    if game.history.head().node.post != number:
        raise Refused(
            f">>{number} は、受付中の回答でも直前の採用でもありません。さかのぼるなら undo を使ってください"
        )
    game.seen.mark(number, "refused", "GMが無効にしました")
    return carry_out_undo(order, undoing.steps_back(game, 1, as_posted=False), f">>{number} は無効とします。")


def again(order: Order) -> str:
    words = order.words
    names = bool(words) and not parse_rule(" ".join(words))
    rule = " ".join(words[names:])
    if (rule and not parse_rule(rule)) or (
        names and not (words[0].startswith("問") or order.side_called(words[0]))
    ):
        raise Refused(f"決め方は、{EXAMPLES} のように書いてください")
    game, prompts = order.game, _prompts(order, words[0] if names else None)
    if rule and not any(map(game.is_open_to_all, prompts)):
        raise Refused("決め方を選べるのは、誰でも答えられる安価だけです")
    order.announce(f"【再安価】{order.cause} により、安価を取り直します")
    game.ask_again(lambda prompt: prompt in prompts)
    for new in game.prompts.awaited():
        for old in (old for old in prompts if (old.battle, old.question) == (new.battle, new.question)):
            game.prompts.update(new.id, rule=rule or None if game.is_open_to_all(old) else None)
    return "安価を取り直します"


def extend(order: Order) -> str:
    game, seconds = order.game, parse_span(order.words[0])
    if not seconds:
        raise Refused("延ばす時間は「10分」「90秒」「1時間」のように書いてください")
    prompts = _prompts(order, order.words[1]) if order.words[1:] else game.prompts.awaited()
    if not (timed := [p for p in prompts if p.post and (p.deadline or p.closes_at)]):
        raise Refused("締切のある安価がありません")
    order.announce(f"【延長】{order.cause} により、締切を{asking.span(seconds)}延ばします")
    for prompt in timed:
        later = {
            name: time + timedelta(seconds=seconds)
            for name in ("deadline", "closes_at")
            if (time := getattr(prompt, name))
        }
        game.prompts.update(prompt.id, **later)
        time = min(later.values())
        line = f">>{prompt.post} の締切は {asking.clock(time, game.now or time)} になりました"
        Outbox(game.store.db, prompt.channel).add(notices.Extended(prompt.id, line))
    return f"締切を{asking.span(seconds)}延ばしました"


def close(order: Order) -> str:
    game, last = order.game, order.game.seen.last()
    order.announce(f"【締切】{order.cause} により、ここで締め切ります")
    for prompt in _prompts(order, order.words[0] if order.words else None):
        if prompt.pending or not last:
            raise Refused("GMの承認を待っている回答があります。approve か reject を使ってください")
        node = voting.lapse(game, prompt, order.anka, last.time)
        if node is None and not game.prompts.get(prompt.id).pending:
            raise Refused("回答がなく、時間切れの扱いも決まっていません。answer で入力してください")
        _decided(order, node)
    return "締め切りました"


def _poster(order: Order) -> str:
    word = order.words[0]
    if found := re.fullmatch(r"(?i:id):([!-~]{1,40})", word):
        return f"ID:{found[1]}"
    if re.fullmatch("◆[./0-9A-Za-z]{8,12}", word):
        return word
    if not word.startswith(">"):
        raise Refused("「ID:abcd1234」「◆トリップ」「>>123」のどれかで書いてください")
    post = _post(order)
    if not (post.trip or post.poster):
        raise Refused("そのレスには、IDもトリップもありません")
    return f"◆{post.trip}" if post.trip else f"ID:{post.poster}"


def ignore(order: Order) -> str:
    ignored, poster = order.game.state.ignored, _poster(order)
    if poster in ignored:
        raise Refused("すでに無視しています")
    ignored.append(poster)
    order.announce(f"{order.cause} により、{_shown(poster)} のレスは安価に数えません")
    return f"{poster} を無視します"


def unignore(order: Order) -> str:
    ignored, poster = order.game.state.ignored, _poster(order)
    if poster not in ignored:
        raise Refused("その書き手は、無視していません")
    ignored.remove(poster)
    order.announce(f"{order.cause} により、{_shown(poster)} のレスを、また安価に数えます")
    return f"{poster} の無視をやめました"


def _shown(poster: str) -> str:
    return inert(poster, 44).replace("ID：", "ID:")
