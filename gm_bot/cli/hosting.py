"""All that runs for a campaign: the bot, its console and any practice board."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from gm_bot.campaign.config import Config, load_config
from gm_bot.campaign.place import thread_in_use
from gm_bot.campaign.runner import running
from gm_bot.cli.terminal import complain, say
from gm_bot.language import message
from gm_bot.web.console.app import serve_console
from gm_bot.web.first_run.app import Links
from gm_bot.web.practice.app import FILE_NAME, serve_board
from gm_bot.web.server import PortInUse


@contextmanager
def hosting(config_file: Path) -> Iterator[Links]:
    config = load_config(config_file)
    for name in config.battle_names:
        config.battle(name)
    with (
        embedded_board(config),
        running(config) as bot,
        serve_console(bot, config.settings.console.port) as console,
    ):
        yield Links(console, thread_in_use(config).url, _practises(config))


def announce(links: Links) -> None:
    complain(message("commands.watching", url=links.thread))
    say(message("commands.console", link=links.console))


@contextmanager
def embedded_board(config: Config) -> Iterator[None]:
    """Serve the campaign's practice board, unless it uses a real one or another command is serving it."""
    with ExitStack() as stack:
        if _practises(config):
            windows = [s.address for s in config.seats if s.address and s.address.host == config.address.host]
            port, language = urlsplit(config.address.root).port or 80, config.settings.language
            with suppress(PortInUse):
                stack.enter_context(
                    serve_board(config.folder / FILE_NAME, port, windows=windows, language=language)
                )
        yield


def _practises(config: Config) -> bool:
    return config.settings.practice_board and config.address.loopback
