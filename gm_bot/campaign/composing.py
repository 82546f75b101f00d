"""Wording the waiting notices as one message: results, then the prompt, then what a reader can skip."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache

from gm_bot.boards.post import JST
from gm_bot.campaign import notices
from gm_bot.campaign.config import Anka
from gm_bot.campaign.game import Game
from gm_bot.campaign.layout import Piece
from gm_bot.campaign.prompts import Prompt
from gm_bot.engines.protocol import GM
from gm_bot.engines.records import unpack
from gm_bot.fairness import commitments

_COMPLAINTS_SHOWN = 3


@dataclass
class Message:
    pieces: list[Piece] = field(default_factory=list)
    prompt: Prompt | None = None
    opens_at: datetime | None = None
    stand_in: Piece = field(default_factory=Piece)
    """The prompt in brief with its marks, for the first post if the message must be split."""


def compose(game: Game, waiting: Sequence[notices.Notice], anka: Anka, now: datetime) -> Message:
    message = Message()
    battle = cache(game.store.battle)
    footnotes: list[Piece] = []
    complaints = []
    for notice in waiting:
        match notice:
            case notices.Commanded(name, post, lines):
                message.pieces.append(Piece(list(lines), [f"gm={name}:{post or 'terminal'}"]))
            case notices.CommandRefused(post, why):
                message.pieces.append(Piece([f"※>>{post} のコマンドは実行していません。{why}"]))
            case notices.Failed(post):
                message.pieces.append(Piece([f"※>>{post} はボットの不具合で処理できず、採用していません"]))
            case notices.Started(number, system, digest):
                message.pieces.append(Piece([], [f"battle={number}:{system}", f"seed={number}:{digest}"]))
            case notices.Taken(number, question, source, code, echo):
                lines = (f">>{source} を「{echo}」で採用",) if echo else ()
                message.pieces.append(
                    Piece(list(lines), [f"took={number}.{question}:{source}:{code}"], leads=True)
                )
            case notices.Happened(number, event):
                engine = battle(number).engine
                message.pieces.append(Piece(engine.word(unpack(event, engine.records))))
            case notices.KeyOpened(number, question, key, echo, post):
                line = f"答え合わせ：{echo}　#{key} → ◆{commitments.trip(key)}" + (
                    f"（>>{post}）" if post else ""
                )
                footnotes.append(Piece([line], [f"key={number}.{question}:{key}"]))
            case notices.Finished(number, seed):
                footnotes.append(Piece([], [f"seedkey={number}:{seed}"]))
            case notices.Asking(prompt_id):
                prompt = game.prompts.get(prompt_id)
                if not prompt.closed and not game.state.paused:
                    message.prompt = prompt
            case notices.Complaint():
                complaints.append(notice)
    if message.prompt:
        _add_prompt(message, game, message.prompt, anka, now)
    if complaints:
        footnotes.insert(0, _complaints(game, complaints))
    for piece in footnotes:
        piece.footnote = True
    message.pieces += footnotes
    return message


def _add_prompt(message: Message, game: Game, prompt: Prompt, anka: Anka, now: datetime) -> None:
    engine, ask = game.match.engine, game.match.waiting
    assert ask is not None
    text = engine.word_prompt(ask)
    deciding, how = "gm", []
    if ask.side != GM:
        rule = anka.rule_for(ask.kind, engine.prompt_kinds[ask.kind])
        deciding, how = rule.name, ["このレスのあと、最初の有効レスを採用します（締切なし）"]
        if opens_at := rule.opens_at(now.astimezone(JST)):
            message.opens_at = opens_at
            day = "" if opens_at.date() == now.astimezone(JST).date() else f"{opens_at.month}/{opens_at.day} "
            deciding += f"@{opens_at:%Y%m%dT%H%M%S}"
            how = [
                f"{day}{opens_at:%H:%M:%S} 以降、最初の有効レスを採用します（それまでは相談タイム。締切なし）"
            ]
    sealed = game.commitments.sealed(prompt.battle)
    marks = [f"ask={prompt.battle}.{prompt.question}:{ask.kind}:{deciding}"]
    marks += [f"seal={prompt.battle}.{each.question}:{commitments.digest(each.key)}" for each in sealed]
    seal = [f"相手の手はもう決まっています → ◆{commitments.trip(each.key)}" for each in sealed[-1:]]
    message.pieces.append(Piece([text.title, *how, text.brief, *text.details, *seal], marks))
    message.stand_in = Piece([f"（次のレスに続きます）{text.title}", *how, text.brief], marks)


def _complaints(game: Game, complaints: Sequence[notices.Complaint]) -> Piece:
    lines = [f"※>>{each.post} は安価下としました。{each.why}" for each in complaints[:_COMPLAINTS_SHOWN]]
    if len(complaints) > _COMPLAINTS_SHOWN:
        lines.append(f"※ほか{len(complaints) - _COMPLAINTS_SHOWN}件も読み取れませんでした")
    prompt, ask = game.prompts.current(), game.match.waiting
    if prompt and ask and prompt.id == complaints[-1].prompt and not game.state.paused:
        lines += [
            f">>{prompt.post} の安価を、引き続きお待ちしています",
            game.match.engine.word_prompt(ask).brief,
        ]
    return Piece(lines)
