"""Commands for getting started: the demo, the practice board and a new campaign."""

import logging
import tempfile
import webbrowser
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from gm_bot.campaign.config import load_config
from gm_bot.campaign.runner import running
from gm_bot.campaign.scaffold import create_campaign, write_demo_config
from gm_bot.campaign.stand_in import play_to_the_end
from gm_bot.campaign.tick import Bot
from gm_bot.cli.terminal import say, wait_for_interrupt
from gm_bot.cli.tools import show_post
from gm_bot.files.library import DEFAULT_RULESET
from gm_bot.web.console.app import serve_console
from gm_bot.web.practice.app import DEFAULT_PORT, FILE_NAME, serve_board
from gm_bot.web.practice.board import FIRST_KEY
from gm_bot.web.practice.dialects import DIALECTS, NICHAN
from gm_bot.web.server import PortInUse

Port = Annotated[int, typer.Option(min=0, max=65535, help="The port on 127.0.0.1; 0 takes any free one.")]


def demo(
    ruleset: Annotated[str, typer.Option(help="The game system to try.")] = DEFAULT_RULESET,
    auto: Annotated[
        bool, typer.Option("--auto", help="Let scripted players finish it, print the thread and exit.")
    ] = False,
    browser: Annotated[bool, typer.Option(help="Open the thread in a browser.")] = True,
) -> None:
    """Start the practice board, the bot and a sample battle. Nothing is kept."""
    with ExitStack() as stack:
        folder = Path(
            stack.enter_context(
                tempfile.TemporaryDirectory(prefix="gm-bot-demo-", ignore_cleanup_errors=True)
            )
        )
        try:
            root = stack.enter_context(serve_board(folder / FILE_NAME, 0 if auto else DEFAULT_PORT))
        except PortInUse:
            root = stack.enter_context(serve_board(folder / FILE_NAME, 0))
        url = root + NICHAN.path(FIRST_KEY)
        config_file, gm_key = write_demo_config(folder, url, ruleset)
        config = load_config(config_file)
        if auto:
            logging.getLogger("gm_bot").setLevel(logging.WARNING)
        with closing(Bot(config)) as bot:
            bot.command("start demo")
            bot.tick()
            if auto:
                for post in play_to_the_end(bot):
                    show_post(post)
                return
        bot = stack.enter_context(running(config))
        console = stack.enter_context(serve_console(bot, config.settings.console.port))
        say(
            f"The battle is open at {url}",
            "Answer the bot there; each prompt shows how. Ctrl+C stops.",
            f"To act as the GM, post `!gm status` under the name GM#{gm_key}",
            f"The GM's console is at {console}",
        )
        if browser:
            webbrowser.open(url)
        wait_for_interrupt()


def board(
    port: Port = DEFAULT_PORT,
    data: Annotated[Path, typer.Option(help="The file that holds its threads.")] = Path(FILE_NAME),
    limits: Annotated[
        bool, typer.Option("--limits", help="Limit how often a host may post, as a stock 0ch+ does.")
    ] = False,
) -> None:
    """Serve the practice board alone."""
    with serve_board(data, port, limits=limits) as root:
        say(
            f"The practice board is at {root}/ (Ctrl+C stops)",
            *(root + dialect.path(FIRST_KEY) for dialect in DIALECTS),
        )
        wait_for_interrupt()


def init(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Make a campaign folder with a working config and sample sheets. Never overwrites."""
    config_file, gm_key = create_campaign(folder)
    say(
        f"Made {config_file} and sample sheets in {folder / 'characters'}. It plays on the practice board:",
        f'  1. gm-bot run -c "{config_file}"',
        f"  2. Open {load_config(config_file).address.url}",
        f"  3. Post `!gm start opening` under the name GM#{gm_key}, then answer under no name.",
        "That key is stored nowhere, so note it, or put your own trip under gm.trips.",
    )
