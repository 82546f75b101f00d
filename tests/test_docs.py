import re

import pytest

from gm_bot.analysis.rehearsal import rehearse
from gm_bot.campaign.admin import COMMANDS
from gm_bot.engines.ranked.language import LANGUAGE
from gm_bot.files.library import Library
from tests.support.reference import ROOT

PAGES = {
    path.name: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
}
EXAMPLES = [
    (name, text) for name, page in PAGES.items() for text in re.findall(r"```yaml\n(.*?)```", page, re.S)
]
SHEET = "ruleset: ranked\nname: 見本\nlevel: 50\nstats: {筋: C, 耐: C, 敏: C, 魔: C, 運: C}\n"


@pytest.mark.parametrize(("page", "text"), EXAMPLES, ids=[name for name, _ in EXAMPLES])
def test_a_yaml_example_loads(tmp_path, page, text):
    path = tmp_path / "characters" / "example.yaml"
    path.parent.mkdir()
    path.write_text(text if text.startswith("ruleset") else SHEET + text, encoding="utf-8")
    if "script:" in text:
        assert rehearse(path).mismatches == []
    else:
        assert len(Library(tmp_path).sheet("example")[1].abilities) == text.count("- name:")


def test_the_readmes_sample_is_what_the_bot_writes():
    sample = re.search(r"```\n(■.*?)```", PAGES["README.md"], re.S)[1]
    transcript = rehearse(ROOT / "tests" / "cases" / "ranked-one-round.yaml").transcript
    assert set(filter(None, sample.split("\n"))) <= {line for block in transcript for line in block}


def test_the_reference_pages_leave_nothing_out():
    assert [
        name for name in (*LANGUAGE.moments, *LANGUAGE.operations) if f"`{name}`" not in PAGES["abilities.md"]
    ] == []
    assert [name for name in COMMANDS if f"| `{name}" not in PAGES["running.md"]] == []
    files = re.findall(r"`(\w+/[\w/]+\.py)`", PAGES["architecture.md"])
    assert files and [name for name in files if not (ROOT / "gm_bot" / name).exists()] == []
