"""Stores as each format version wrote them. A dump is never edited: a new version adds its own."""

import sqlite3
from contextlib import closing
from pathlib import Path

from gm_bot.web.practice.dialects import NICHAN
from tests.support.evening import Evening, battle
from tests.support.sheets import ability, sheet

STORES = Path(__file__).parent / "stores"
WRITTEN_AT = "http://127.0.0.1:39553"


def restore(dump, path, root=WRITTEN_AT):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.executescript((STORES / dump).read_text(encoding="utf-8").replace(WRITTEN_AT, root))


def test_version_1_plays_on_from_the_middle_of_a_round(tmp_path, open_evening):
    # An earlier battle spent a 令呪 and the 宝具. This one has had a set and a reveal, and owes a post.
    restore("1-campaign.sql", tmp_path / "campaign" / "campaign.sqlite3")
    restore("1-board.sql", tmp_path / "board.sqlite3")
    evening = open_evening()
    evening.settle()
    ally = evening.status["battle"]["sides"]["ally"]
    assert (ally["command_seals"], ally["main"]["uses"]["暁を呼ぶ剣"], ally["sub"]["uses"]["強化"]) == (
        2,
        0,
        2,
    )
    assert "薬売りのお蛍" in evening.last and "手が2つ書かれています" in evening.last
    evening.fight_on()
    assert "第1ラウンド　後半の結果" in evening.last and " key=2.3:" in evening.last
    assert evening.finish()["over"]


def test_version_2_keeps_a_vote_a_held_post_and_the_way_back(tmp_path, open_evening):
    # A showdown was won by ruling, with HP set to 123. A cycle battle followed: one cycle, 令呪 set
    # to 1, an ID ignored, a roll forced, a race to two votes with one cast, and 令呪 set to 2 under hold.
    restore("2-campaign.sql", tmp_path / "campaign" / "campaign.sqlite3")
    restore("2-board.sql", tmp_path / "board.sqlite3")
    evening = open_evening()
    evening.admin("hold off")
    assert "令呪 1→2" in evening.last
    evening.reply("問1：2", by=5)
    assert "集計：2.港 2票" in evening.last
    evening.reply("撤退しない")
    evening.admin("undo 3")
    assert evening.status["battle"]["sides"]["ally"]["command_seals"] == 1
    evening.admin("undo 6")
    assert evening.status["battle"]["sides"]["ally"]["hp"] == 123


def test_version_3_keeps_its_thread_a_seats_key_and_a_remembered_ruling(tmp_path, stack, open_site):
    # A seat got its key. A ruling of 2 damage was given for every time, a set was played, and the game moved.
    restore("3-board.sql", tmp_path / "board.sqlite3")
    site = open_site()
    restore("3-campaign.sql", tmp_path / "campaign" / "campaign.sqlite3", site.root)
    rain = ability("雨読み", {"when": "round_start", "do": "manual", "text": "雨が相手を打つ"})
    config = {
        "seats": {"あか": {"trip": "◆tAo.kQ2STk", "character": "keeper"}},
        "battles": {"opening": battle({"main": sheet("傘張り", abilities=[rain])})},
    }
    evening = stack.enter_context(closing(Evening(tmp_path / "campaign", site, NICHAN, config)))
    evening.go_to(1799497815)
    site.wait(600)
    assert "4td8-ppnp-6472-tm72-7d2k-xkfm-kb3s" in evening.admin("letter あか")
    evening.fight_on()
    assert "第1ラウンド　後半の結果" in evening.last and " key=1.4:" in evening.last
    for line in ("undo", "end", "start opening"):
        evening.admin(line)
    assert [prompt["kind"] for prompt in evening.status["prompts"]] == ["hands"]
    assert evening.status["battle"]["sides"]["enemy"]["main"]["damage"] >= 4
