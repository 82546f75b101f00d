import pytest

from gm_bot.errors import UserError
from gm_bot.files.source import load


@pytest.fixture
def loaded(tmp_path):
    def write_and_load(text):
        (tmp_path / "a.yaml").write_text(text, "utf-8")
        return load(tmp_path / "a.yaml").value

    return write_and_load


def test_a_file_at_the_limits_loads(loaded):
    assert loaded("a: b #".ljust(1 << 20, "x")) == {"a": "b"}
    assert str(loaded("[" * 20 + "x" + "]" * 20)).count("[") == 20


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a: b #".ljust((1 << 20) + 1, "x"), "over 1 MiB"),
        ("[" * 21 + "x" + "]" * 21, "line 1: this is nested more than 20"),
        ("[" * 100_000, "nested more than 20"),
        ("- " * 100_000, "nested more than 20"),
        ('a: "\\UFFFFFFFF"', "out of range"),
        ('a: "\\U00110000"', "out of range"),
        ('a: 1\nb: "\\ud83d"', "line 2: .* half a character"),
    ],
    ids=lambda text: text[:12],
)
def test_beyond_them_it_is_refused(loaded, text, words):
    with pytest.raises(UserError, match=words):
        loaded(text)
