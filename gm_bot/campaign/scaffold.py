"""Making campaign folders: a user's, and the demo's."""

import secrets
import string
from pathlib import Path

import yaml

from gm_bot.boards.trips import nichan_trip
from gm_bot.campaign.config import load_config
from gm_bot.errors import UserError
from gm_bot.files.library import EXAMPLE_CONFIG, Library


def create_campaign(folder: Path) -> tuple[Path, str]:
    """Gives the config's path and the secret behind its GM trip. Files that exist are left alone."""
    example, gm_key, path = load_config(EXAMPLE_CONFIG), _new_key(), folder / "config.yaml"
    text = EXAMPLE_CONFIG.read_text(encoding="utf-8")
    text = text.replace(example.trip_key(), _new_key()).replace(
        example.settings.gm.trips[0], nichan_trip(gm_key)
    )
    if path.exists():
        raise UserError(f"{path} exists already, and was left as it is. Name another folder.")
    try:
        (folder / "characters").mkdir(parents=True, exist_ok=True)
        own = Library(folder).files("characters", shipped=False)
        for stem, sample in Library().files("characters").items():
            if stem not in own:
                (folder / "characters" / sample.name).write_bytes(sample.read_bytes())
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise UserError(f"{folder}: cannot write there ({error.strerror}). Name another folder.") from None
    return path, gm_key


def write_demo_config(folder: Path, thread: str, ruleset: str) -> tuple[Path, str]:
    """The example's first battle of this ruleset, or else its first two sheets, named `demo`."""
    battles = {
        battle["ruleset"]: battle
        for battle in reversed(load_config(EXAMPLE_CONFIG).source.value["battles"].values())
    }
    if ruleset not in battles:
        library = Library()
        system = library.ruleset(ruleset).system
        stems = [stem for stem in library.files("characters") if library.sheet(stem)[0].system == system]
        if len(stems) < 2:
            raise UserError(f"a demo of '{ruleset}' needs two sample sheets, and it comes with {len(stems)}.")
        battles[ruleset] = {
            "ruleset": ruleset,
            "sides": {"ally": {"main": stems[0]}, "enemy": {"main": stems[1]}},
        }
    gm_key, path = _new_key(), folder / "config.yaml"
    config = {
        "thread": thread,
        "poll_seconds": 0.5,
        "post_interval_seconds": 0,
        "gm": {"trips": [nichan_trip(gm_key)]},
        "bot": {"trip_key": _new_key()},
        "anka": {"rule": "first", "deadlines": False},
        "battles": {"demo": battles[ruleset]},
    }
    path.write_text(yaml.safe_dump(config, allow_unicode=True, sort_keys=False), encoding="utf-8")
    return path, gm_key


def _new_key() -> str:
    """Eight letters and digits, on which every board's trip rule agrees."""
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(8))
