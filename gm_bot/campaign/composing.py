"""Wording waiting notices as one message: results, then the prompt, then what a reader can skip."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache

from gm_bot.anka.rules import announced
from gm_bot.boards.post import JST
from gm_bot.campaign import notices
from gm_bot.campaign.config import Anka
from gm_bot.campaign.game import Game
from gm_bot.campaign.layout import Piece
from gm_bot.campaign.prompts import Prompt
from gm_bot.campaign.sealed import Commitment
from gm_bot.campaign.seats import PUBLIC
from gm_bot.engines.protocol import GM, Block
from gm_bot.engines.records import unpack
from gm_bot.fairness import commitments

_COMPLAINTS_SHOWN = 3


@dataclass
class Message:
    pieces: list[Piece] = field(default_factory=list)
    prompt: Prompt | None = None
    opens_at: datetime | None = None
    seconds: int = 0
    deadline: datetime | None = None
    stand_in: Piece = field(default_factory=Piece)
    """The prompt in brief with its marks, for the first post if the message must be split."""


def compose(
    game: Game, channel: str, waiting: Sequence[notices.Notice], anka: Anka, now: datetime
) -> Message:
    message = Message()
    asked = [game.prompts.get(each.prompt) for each in waiting if isinstance(each, notices.Asking)]
    asked = [prompt for prompt in asked if not prompt.closed and not game.state.paused]
    message.pieces, footnotes = word_notices(game, waiting)
    if awaited := [prompt for prompt in asked if prompt.channel != channel]:
        message.pieces.append(_awaited(game, awaited, anka))
    for prompt in asked:
        if prompt.channel == channel:
            _add_prompt(message, game, prompt, anka, now.astimezone(JST))
    if complaints := [each for each in waiting if isinstance(each, notices.Complaint)]:
        footnotes.insert(0, _complaints(game, complaints))
    for piece in footnotes:
        piece.footnote = True
    message.pieces += footnotes
    marks: set[str] = set()
    for piece in message.pieces:
        piece.marks = [mark for mark in piece.marks if mark not in marks]
        marks.update(piece.marks)
    return message


def word_notices(game: Game, waiting: Sequence[notices.Notice]) -> tuple[list[Piece], list[Piece]]:
    """What has happened, and the footnotes to it."""
    battle = cache(game.store.battle)
    pieces, footnotes = [], []
    for notice in waiting:
        match notice:
            case notices.Commanded(name, post, lines):
                pieces.append(Piece(list(lines), [f"gm={name}:{post or 'terminal'}"]))
            case notices.CommandRefused(post, why):
                pieces.append(Piece([f"※>>{post} のコマンドは実行していません。{why}"]))
            case notices.Failed(post):
                pieces.append(Piece([f"※>>{post} はボットの不具合で処理できず、採用していません"]))
            case notices.Started(number, system, digest):
                pieces.append(Piece([], [f"battle={number}:{system}", f"seed={number}:{digest}"]))
            case notices.Taken(number, question, source, code):
                pieces.append(
                    Piece(_taken(notice), [f"took={number}.{question}:{source}:{code}"], leads=True)
                )
            case notices.Received(number, question, who):
                pieces += [
                    Piece([f"{who}の回答が届きました → ◆{commitments.trip(each.key)}"], [each.mark])
                    for each in game.commitments.sealed(number)
                    if each.question == question and question in {p.question for p in game.prompts.open()}
                ]
            case notices.Said(lines):
                pieces.append(Piece(list(lines)))
            case notices.Happened(number, event):
                engine = battle(number).engine
                pieces.append(Piece(engine.word(unpack(event, engine.records))))
            case notices.KeyOpened(number, _, key, echo):
                footnotes.append(_opened(game.commitments.with_key(number, key), echo))
            case notices.Finished(number, seed):
                footnotes.append(Piece([], [f"seedkey={number}:{seed}"]))
    return pieces, footnotes


def _taken(notice: notices.Taken) -> Block:
    forms = {
        "window": "{who}の回答は「{echo}」（個窓から）",
        "terminal": "{who}の回答は「{echo}」（GMが入力）",
        "timeout": "{who}は時間切れのため、「{echo}」とします",
    }
    form = forms.get(str(notice.source), ">>{source} を「{echo}」で採用")
    return [form.format(who=notice.who, echo=notice.echo, source=notice.source)] if notice.echo else []


def _opened(commitment: Commitment, echo: str) -> Piece:
    question, key = f"{commitment.battle}.{commitment.question}", commitment.key
    if commitment.post is None:  # its hash was never printed, so the key would prove nothing
        return Piece([], [f"took={question}:{commitment.source}:{key.partition('.')[0]}"])
    line = f"答え合わせ：{echo}　#{key} → ◆{commitments.trip(key)}（>>{commitment.post}）"
    return Piece([line] if echo else [], [f"key={question}:{key}"])


def _awaited(game: Game, prompts: Sequence[Prompt], anka: Anka) -> Piece:
    """What the thread is told of prompts that are put elsewhere."""
    asks = [game.match.open[prompt.question] for prompt in prompts]
    titles = dict.fromkeys(game.match.engine.word_prompt(ask).title for ask in asks)
    names = "・".join(game.title(ask.side) for ask in asks if not ask.quiet) or "当事者"
    seconds = max(_seconds(game, prompt, anka) for prompt in prompts)
    limit = f"（制限時間{_span(seconds)}）" if seconds else ""
    how = "非公開の" * any(ask.hidden for ask in asks)
    sealed, seal_lines = _seals(game)
    marks = [f"ask={prompt.battle}.{prompt.question}:{prompt.kind}:private" for prompt in prompts]
    return Piece([*titles, f"{names}からの{how}回答を待っています{limit}", *seal_lines], marks + sealed)


def _add_prompt(message: Message, game: Game, prompt: Prompt, anka: Anka, now: datetime) -> None:
    engine, ask, player = game.match.engine, game.match.open[prompt.question], game.channel(prompt.side)
    text = engine.word_prompt(ask)
    message.prompt, message.seconds = prompt, _seconds(game, prompt, anka)
    if ask.side == GM:
        deciding, how = "gm", ""
    elif player == PUBLIC:
        rule = anka.rule_for(ask.kind, engine.prompt_kinds[ask.kind])
        deciding, how = rule.name, "このレスのあと、最初の有効レスを採用します"
        if opens_at := rule.opens_at(now):
            message.opens_at = opens_at
            deciding += f"@{opens_at:%Y%m%dT%H%M%S}"
            how = f"{_clock(opens_at, now)} 以降、最初の有効レスを採用します"
    else:
        deciding, how = f"seat@{player}", f"{game.title(ask.side)}（◆{player}）のレスを待っています"
    notes = ["それまでは相談タイム"] if message.opens_at else []
    if message.seconds:
        message.deadline = announced(message.opens_at or now, message.seconds)
        notes += [f"締切 {_clock(message.deadline, now)}", *filter(None, [text.silence])]
    timing = [f"{how}（{'。'.join(notes + ['締切なし'] * (not message.seconds))}）"] if how else []
    marks = [f"ask={prompt.battle}.{prompt.question}:{ask.kind}:{deciding}"]
    marks += (
        [f"due={prompt.battle}.{prompt.question}:{message.deadline:%Y%m%dT%H%M%S}"]
        if message.deadline
        else []
    )
    sealed, seal_lines = _seals(game) if prompt.channel == PUBLIC else ([], [])
    message.pieces.append(
        Piece([text.title, *timing, text.brief, *text.details, *seal_lines], marks + sealed)
    )
    message.stand_in = Piece([f"（次のレスに続きます）{text.title}", *timing, text.brief], marks + sealed)


def _seals(game: Game) -> tuple[list[str], Block]:
    """The marks of the answers that are hidden now, and a line on the opponents' latest."""
    sealed = game.commitments.sealed(game.battle.number)
    current = [each for each in sealed if each.question > game.battle.progress.asked]
    latest = {each.side: each for each in current if game.channel(each.side) in (None, GM)}
    trips = "・".join(f"◆{commitments.trip(each.key)}" for each in latest.values())
    marks = [each.mark for each in sealed if each in current or each.post is None]
    return marks, [f"相手の手はもう決まっています → {trips}"] if trips else []


def _seconds(game: Game, prompt: Prompt, anka: Anka) -> int:
    runs = anka.deadlines and game.deadlines_run and prompt.channel != GM
    return game.match.open[prompt.question].seconds if runs else 0


def _clock(time: datetime, now: datetime) -> str:
    return ("" if time.date() == now.date() else f"{time.month}/{time.day} ") + f"{time:%H:%M:%S}"


def _span(seconds: int) -> str:
    parts = ((seconds // 3600, "時間"), (seconds // 60 % 60, "分"), (seconds % 60, "秒"))
    return "".join(f"{count}{unit}" for count, unit in parts if count)


def _complaints(game: Game, complaints: Sequence[notices.Complaint]) -> Piece:
    lines = [f"※>>{each.post} は安価下としました。{each.why}" for each in complaints[:_COMPLAINTS_SHOWN]]
    if len(complaints) > _COMPLAINTS_SHOWN:
        lines.append(f"※ほか{len(complaints) - _COMPLAINTS_SHOWN}件も読み取れませんでした")
    prompt = game.prompts.current(PUBLIC)
    if prompt and prompt.id == complaints[-1].prompt and not game.state.paused:
        lines += [
            f">>{prompt.post} の安価を、引き続きお待ちしています",
            game.match.engine.word_prompt(game.match.open[prompt.question]).brief,
        ]
    return Piece(lines)
