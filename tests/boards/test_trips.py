import json

import pytest

from gm_bot.boards.trips import nichan_trip, shitaraba_trip
from tests.support.reference import shared


@pytest.mark.parametrize(
    ("key", "nichan", "shitaraba"),
    [
        ("12345678", "WBRXcNtpf.", "WBRXcNtpf."),
        ("1234567890123", "CNfebL9sP6Ci", "WBRXcNtpf."),
        ("あいうえおか", "N0mUb9Yq8DyS", "AU/OjWxByc"),
        ("ム一0", "AOGu5v68Us", "2n83UgFdjc"),
        ("髙", "r2A346jBC6", "r2A346jBC6"),
        ("", "jPpg5.obl6", None),
    ],
)
def test_where_the_two_rules_agree_and_differ(key, nichan, shitaraba):
    assert (nichan_trip(key), shitaraba_trip(key)) == (nichan, shitaraba)


def test_all_trips_recorded_from_0ch_plus():
    vectors = json.loads(shared("boards/captures/trip-vectors.json").read_bytes())
    assert len(vectors) == 51
    for vector in vectors:
        assert nichan_trip(bytes.fromhex(vector["key_bytes_hex"])) == vector["trip"], vector
        assert vector["key"] is None or nichan_trip(vector["key"]) == vector["trip"], vector


def test_shitaraba_trips_of_2014():
    vectors = json.loads(shared("boards/trip-vectors-by-site-2014.json").read_bytes())["vectors"]
    vectors = [vector for vector in vectors if "shitaraba" in vector]
    wrong = [vector["key"] for vector in vectors if shitaraba_trip(vector["key"]) != vector["shitaraba"]]
    assert len(vectors) == 55
    assert wrong == ["骶", "杮"]  # JIS X 0212, which neither cp932 nor CP51932 holds
