"""Commands that work on a campaign."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from gm_bot.campaign.admin import Refused
from gm_bot.campaign.checking import board_report, check_files, window_report
from gm_bot.campaign.commanding import give
from gm_bot.campaign.config import Config, load_config
from gm_bot.campaign.place import thread_in_use
from gm_bot.campaign.runner import running
from gm_bot.campaign.status import campaign_status
from gm_bot.campaign.tick import Bot
from gm_bot.campaign.trial import try_a_post
from gm_bot.cli.terminal import complain, emit, say, wait_for_interrupt
from gm_bot.errors import UserError
from gm_bot.web.console.app import serve_console
from gm_bot.web.practice.app import FILE_NAME, serve_board
from gm_bot.web.server import PortInUse

ConfigFile = Annotated[Path, typer.Option("-c", "--config", help="The campaign's config.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
DEFAULT_CONFIG = Path("config.yaml")


def check(
    config_file: ConfigFile = DEFAULT_CONFIG,
    offline: Annotated[bool, typer.Option("--offline", help="Check the files only.")] = False,
    post: Annotated[
        str | None, typer.Option(metavar="TEST_THREAD", help="Post once to this thread, and read it back.")
    ] = None,
) -> None:
    """Validate every file, then read the thread and report the board's limits. Posts only with --post."""
    if offline and post:
        raise UserError("--post needs the board, so it cannot go with --offline.")
    config = load_config(config_file)
    say(*check_files(config))
    if offline:
        return
    with _embedded_board(config):
        if post:
            trial = try_a_post(config, post)
            say(*trial.lines)
            raise typer.Exit(0 if trial.passed else 1)
        if config.settings.relay == "all":
            say("With `relay: all` the board is never contacted, so it was not checked.")
            return
        say(*board_report(config))
        for line in window_report(config):
            say(line)


def run(config_file: ConfigFile = DEFAULT_CONFIG) -> None:
    """Run the bot until Ctrl+C. Stopping it at any time loses nothing."""
    config = load_config(config_file)
    for name in config.battle_names:
        config.battle(name)
    with (
        _embedded_board(config),
        running(config) as bot,
        serve_console(bot, config.settings.console.port) as console,
    ):
        complain(f"Watching {thread_in_use(config).url} (Ctrl+C stops)")
        say(f"Your console, which shows every secret: {console}")
        wait_for_interrupt()


def admin(words: list[str], config_file: ConfigFile = DEFAULT_CONFIG) -> None:
    """Give an admin command. `gm-bot admin help` lists them."""
    config = load_config(config_file)

    def carry_out(line: str) -> str:
        with _embedded_board(config), closing(Bot(config)) as bot:
            return f"{bot.command(line)}\n（スレッドへの投稿は gm-bot run が行います）"

    try:
        say(*give(config, " ".join(words), carry_out))
    except Refused as refusal:
        raise UserError(str(refusal)) from None


def status(config_file: ConfigFile = DEFAULT_CONFIG, as_json: AsJson = False) -> None:
    """Show the latest battle, the open prompt and any trouble with the board."""
    found = campaign_status(load_config(config_file))
    if as_json:
        emit(found.figures)
    else:
        say(*found.lines)


@contextmanager
def _embedded_board(config: Config) -> Iterator[None]:
    """Serve the campaign's practice board, unless it uses a real one or another command is serving it."""
    with ExitStack() as stack:
        if config.settings.practice_board and config.address.loopback:
            windows = [s.address for s in config.seats if s.address and s.address.host == config.address.host]
            port = urlsplit(config.address.root).port or 80
            with suppress(PortInUse):
                stack.enter_context(serve_board(config.folder / FILE_NAME, port, windows=windows))
        yield
