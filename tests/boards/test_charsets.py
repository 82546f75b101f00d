import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_bot.boards.charsets import CP932, CP51932


@pytest.mark.parametrize(
    ("char", "cp932", "cp51932"),
    [
        ("①", "8740", "ada1"),
        ("Ⅲ", "8756", "adb7"),
        ("㈱", "878a", "adea"),
        ("～", "8160", "a1c1"),
        ("－", "817c", "a1dd"),
        ("∥", "8161", "a1c2"),
        ("￢", "81ca", "a2cc"),
        ("髙", "eee0", "fce2"),
        ("﨑", "ed95", "f9f5"),
        ("ｱ", "b1", "8eb1"),
        ("表", "955c", "c9bd"),
    ],
)
def test_vendor_characters_have_their_windows_codes(char, cp932, cp51932):
    for charset, code in ((CP932, cp932), (CP51932, cp51932)):
        assert charset.encode(char).hex() == code
        assert charset.decode(bytes.fromhex(code) + charset.encode("セイバー")) == char + "セイバー"


def test_every_two_byte_character_of_cp932_survives_cp51932():
    leads = [*range(0x81, 0xA0), *range(0xE0, 0xF0), 0xFA, 0xFB, 0xFC]
    pairs = (bytes((lead, trail)).decode("cp932", "replace") for lead in leads for trail in range(0x40, 0xFD))
    text = "".join(char for char in pairs if len(char) == 1 and char != "\ufffd")
    assert len(text) > 7000
    assert CP51932.decode(CP51932.encode(text)) == text


@pytest.mark.parametrize("charset", [CP932, CP51932])
def test_what_a_set_lacks_becomes_a_reference(charset):
    assert charset.encode("é😀") == b"&#233;&#128512;"
    assert charset.decode(charset.encode("〜")) == "～"


@pytest.mark.parametrize("charset", [CP932, CP51932])
@given(junk=st.binary(max_size=12))
def test_broken_bytes_do_not_swallow_a_separator_in_the_middle(charset, junk):
    assert charset.decode(junk + b"<>body<>").endswith("<>body<>")
