import sqlite3
from contextlib import closing

import pytest

from gm_bot.campaign.checking import check_files
from gm_bot.campaign.config import load_config
from gm_bot.campaign.store import Store
from gm_bot.errors import UserError
from gm_bot.files.database import open_database
from gm_bot.files.library import Library
from tests.support.reference import ROOT

CONFIG = """\
thread: http://127.0.0.1:8765/test/read.cgi/practice/1798198686/
poll_seconds: 10
post_interval_seconds: 15
gm:
  trips: ["◆/WG5qp963c"]
bot:
  name: 進行役
  trip_key: "hunter22"
anka:
  rule: first
battles:
  opening:
    ruleset: ranked
    sides:
      ally: {main: saber, sub: mage, command_seals: 3, played_by: thread}
      enemy: {main: lancer, played_by: bot}
"""
SHEET = "ruleset: ranked\nname: 髙橋\nlevel: 70\nstats: {筋: B+, 耐: B, 敏: C, 魔: D, 運: A+}\n"


def config(tmp_path, old="", new=""):
    assert old in CONFIG
    (tmp_path / "config.yaml").write_text(CONFIG.replace(old, new, 1), encoding="utf-8")
    return load_config(tmp_path / "config.yaml")


def own_sheet(tmp_path, data):
    (tmp_path / "characters").mkdir(exist_ok=True)
    (tmp_path / "characters" / "saber.yaml").write_bytes(data)
    return Library(tmp_path).sheet("saber")[1]


def test_the_example_config_and_every_shipped_file_load():
    example = load_config(ROOT / "config.example.yaml")
    assert check_files(example)[0].startswith("Files are valid: 4 battle(s), 18 sheet(s), 3 ruleset(s)")
    assert sum(bool(Library().sheet(stem)[1].abilities) for stem in Library().files("characters")) >= 8


@pytest.mark.parametrize(
    "data",
    [
        SHEET.encode("utf-8-sig"),
        SHEET.encode("utf-16"),
        SHEET.encode("cp932"),
        SHEET.replace("\n", "\r\n").encode(),
        SHEET.replace("70", "７０").replace("B+", "ｂ＋").replace("ranked", "Ｒａｎｋｅｄ").encode(),
        SHEET.replace("70", "070").replace("筋:", "筋力:").encode(),
    ],
    ids=["BOM", "UTF-16", "Shift_JIS", "CRLF", "full-width", "leading zero and long name"],
)
def test_a_sheet_as_people_save_it(tmp_path, data):
    assert own_sheet(tmp_path, data) == own_sheet(tmp_path, SHEET.encode())
    assert (own_sheet(tmp_path, data).name, own_sheet(tmp_path, data).level) == ("髙橋", 70)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("poll_seconds", "pol_seconds", 2, "Did you mean 'poll_seconds'"),
        ("poll_seconds: 10", "poll_seconds: 21:30", 2, "write a number"),
        ("poll_seconds: 10", "poll_seconds: nan", 2, "finite"),
        ("poll_seconds: 10", "poll_seconds：10", 2, "full-width"),
        (
            "127.0.0.1:8765/test/read.cgi/practice/1798198686/\npoll_seconds: 10",
            "a.example/test/read.cgi/a/1/\npoll_seconds: 1",
            2,
            "5 or more",
        ),
        ("/test/read.cgi/practice", "", 1, "not a thread's URL"),
        ('"hunter22"', "#hunter22", 8, "in quotes"),
        ('"hunter22"', '"#hunter22"', 8, "without the #"),
        ('"hunter22"', '"hunter22', 8, "not valid YAML"),
        ('trip_key: "hunter22"', "trip_key:hunter22", 8, "space after the colon"),
        ('"hunter22"', "!hunter22", 8, "in quotes"),
        ('"◆/WG5qp963c"', '"#hunter22"', 5, "not your secret key"),
        ("進行役", "進行役#hunter22", 7, "trip_key"),
        ("  name:", "　name:", 7, "full-width"),
        ("thread:", "```yaml\nthread:", 1, "Markdown fence"),
        ("gm:", "gm:\xa0", 4, "non-breaking"),
        ("  name:", "\tname:", 7, "tab"),
        ("  rule: first", "  rule: first\n  rule: timed", 11, "twice"),
        ("  rule: first", "  rule: last", 10, "first, timed, majority"),
        ("  rule: first", "  rule: 21:30", 10, "suits one prompt only"),
        ("  rule: first", "  rule: '>>250'", 10, "suits one prompt only"),
        ("  rule: first", "  kinds: {hand: first}", 10, "Did you mean 'hands'"),
        ("ruleset: ranked", "ruleset: rankd", 13, "Did you mean 'ranked'"),
        ("main: saber", "main: sabre", 15, "Did you mean 'saber'"),
        ("main: saber", "main: ../config", 15, "there is no"),
        ("main: saber, ", "", 15, "`main` is missing"),
        ("main: lancer", "main: saber", 14, "two sides"),
        ("played_by: bot", "played_by: thread", 14, "the thread can play one side only"),
        ("played_by: bot", "played_by: robot", 16, "Did you mean 'bot'?"),
        ("sub: mage", "sub: &m mage, others: [*m]", 15, "repeated with"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_no_secret(tmp_path, monkeypatch, old, new, line, words):
    monkeypatch.delenv("GM_BOT_TRIP_KEY", raising=False)
    with pytest.raises(UserError) as error:
        check_files(config(tmp_path, old, new))
    message = str(error.value).replace(str(tmp_path), "")
    assert f"config.yaml, line {line}: " in message and words in message and "hunter22" not in message


def test_the_key_can_come_from_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("GM_BOT_TRIP_KEY", "istrip")
    loaded = config(tmp_path, '  trip_key: "hunter22"\n')
    assert loaded.bot_trips(loaded.address) == ["/WG5qp963c"]
    assert "hunter22" not in repr(config(tmp_path))


def test_a_campaigns_ruleset_holds_only_what_differs(tmp_path):
    (tmp_path / "rulesets").mkdir()
    (tmp_path / "rulesets" / "house.yaml").write_text("system: ranked\nrate: {win: 12}\n", encoding="utf-8")
    rate = Library(tmp_path).ruleset("house").rules.rate
    assert (rate.win, rate.draw) == (12, 5)
    (tmp_path / "rulesets" / "house.yaml").write_text("system: ranked\nrate:\n  wni: 12\n", encoding="utf-8")
    with pytest.raises(UserError, match=r"house.yaml, line 3: rate.wni: .*'win'"):
        Library(tmp_path).ruleset("house")


def test_a_store_is_migrated_forward_and_a_newer_one_is_left_alone(tmp_path):
    path, steps = (
        tmp_path / "store",
        ["CREATE TABLE a (x); INSERT INTO a VALUES (1)", "ALTER TABLE a ADD y DEFAULT 2"],
    )
    open_database(path, "store", 7, steps[:1]).close()
    with pytest.raises(UserError):
        open_database(path, "store", 7, [*steps, "not sql"])
    with closing(open_database(path, "store", 7, steps)) as db:
        assert db.execute("SELECT * FROM a").fetchall() == [(1, 2)]
    before = path.read_bytes()
    with pytest.raises(UserError, match="newer gm-bot"):
        open_database(path, "store", 7, steps[:1])
    assert path.read_bytes() == before


def test_a_file_that_is_no_campaign_is_reported_and_kept(tmp_path):
    path = tmp_path / "campaign.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE diary (entry)")
    for data, words in ((path.read_bytes(), "not a gm-bot"), (b"x" * 4096, "backup")):
        path.write_bytes(data)
        with pytest.raises(UserError, match=words):
            Store(tmp_path)
        assert path.read_bytes() == data
