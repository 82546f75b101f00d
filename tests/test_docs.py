import re

import pytest

from gm_bot.analysis.rehearsal import rehearse
from gm_bot.campaign.admin import COMMANDS
from gm_bot.campaign.checking import check_files
from gm_bot.campaign.config import load_config
from gm_bot.engines.cycle.language import LANGUAGE as CYCLE_LANGUAGE
from gm_bot.engines.ranked.language import LANGUAGE
from gm_bot.engines.showdown.language import language
from gm_bot.files.library import Library
from tests.support.reference import ROOT

PAGES = {
    path.name: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
}
EXAMPLES = [
    (name, text) for name, page in PAGES.items() for text in re.findall(r"```yaml\n(.*?)```", page, re.S)
]
CONFIG = "thread: https://a.example/test/read.cgi/a/1/\nbot: {trip_key: k3Lq9xYz}\n"
SHEET = "ruleset: ranked\nname: 見本\nlevel: 50\nstats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}\n"


@pytest.mark.parametrize(("page", "text"), EXAMPLES, ids=[name for name, _ in EXAMPLES])
def test_a_yaml_example_loads(tmp_path, page, text):
    if text.startswith("seats:"):
        assert check_files(load_config(write_text(tmp_path / "config.yaml", CONFIG + text)))
        return
    (tmp_path / "characters").mkdir()
    path = write_text(
        tmp_path / "characters" / "example.yaml", text if text.startswith("ruleset") else SHEET + text
    )
    if "script:" in text:
        assert rehearse(path).mismatches == []
    else:
        sheet = Library(tmp_path).sheet("example")[1]
        assert len(sheet.abilities) == text.count("- name:")


def write_text(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def test_the_readmes_sample_is_what_the_bot_writes():
    sample = re.search(r"```\n(■.*?)```", PAGES["README.md"], re.S)[1]
    transcript = rehearse(ROOT / "tests" / "cases" / "ranked-one-round.yaml").transcript
    assert set(filter(None, sample.split("\n"))) <= {line for block in transcript for line in block}


def test_the_reference_pages_leave_nothing_out():
    assert [
        name for name in (*LANGUAGE.moments, *LANGUAGE.operations) if f"`{name}`" not in PAGES["abilities.md"]
    ] == []
    for page, own in (("showdown.md", language(())), ("cycle.md", CYCLE_LANGUAGE)):
        both = PAGES["abilities.md"] + PAGES[page]
        assert [name for name in (*own.moments, *own.operations) if f"`{name}`" not in both] == []
    assert [name for name in COMMANDS if f"| `{name}" not in PAGES["admin.md"]] == []
    files = re.findall(r"`(\w+/[\w/]+\.py)`", PAGES["architecture.md"])
    assert files and [name for name in files if not (ROOT / "gm_bot" / name).exists()] == []
