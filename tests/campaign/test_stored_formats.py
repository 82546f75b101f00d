"""Stores as each format version wrote them. A dump is never edited: a new version adds its own."""

import sqlite3
from contextlib import closing
from pathlib import Path

STORES = Path(__file__).parent / "stores"


def restore(dump, path):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.executescript((STORES / dump).read_text(encoding="utf-8"))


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
