"""`gm-bot status`. Scripts poll it, so it stands apart from the commands that import a server or a client."""

from gm_bot.campaign.bulletin import current_status
from gm_bot.cli.options import DEFAULT_CONFIG, AsJson, ConfigFile
from gm_bot.cli.terminal import emit, say


def status(config_file: ConfigFile = DEFAULT_CONFIG, as_json: AsJson = False) -> None:
    found = current_status(config_file)
    if as_json:
        emit(found.figures)
    else:
        say(*found.lines)
