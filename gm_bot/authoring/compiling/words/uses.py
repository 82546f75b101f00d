"""Figures that count an ability's uses: 1日2回, 戦闘につき1度."""

import re
from collections.abc import Callable

from gm_bot.authoring.compiling.words.tokens import Token

_Reader = Callable[[re.Match[str]], Token]

_N = "([0-9]{1,6})"
_PER = (
    "(?:に(?:つき|付き|は)?|では?|あたり|ごとに|毎に|の使用(?:可能)?回数は|中に?|の間に)?"
    "(?:(?:使え|使用でき|発動でき|発動す)るのは)?"
    "[、,]?(?:最大|ただ|たった)?"
)

USED = (
    "(?:使用|宣言|発動|使用を宣言|真名を?[解開]放|服用|詠唱)(?:した|された)|[解開]放(?:した|された)|使用の|"
    "発動させた|飲んだ"
    "|(?:使っ|用い|食べ|投げ|唱え|放っ|掲げ|吹い|鳴らし|砕い|割っ|撒い)た"
)
"""Before ラウンド or セット, the one in which it was declared."""


def use_patterns(lap: str) -> list[tuple[str, _Reader]]:
    """`lap` is the system's word for a round."""
    periods = {
        "day": "(?:1|毎)日|日(?=に)",
        "battle": "(?:1回の|1度の|1つの|1|各|同一|同じ)?戦闘",
        "round": f"(?:1|各|毎|同一|同じ|その)?{lap}",
        "ever": "(?:聖杯戦争|ゲーム|シナリオ|キャンペーン|生涯|通算|全部)(?:を通して|を通じて|全体)?",
    }
    return [
        *(
            (f"(?:{each}){_PER}{_N}(?:[回度](?!も|以上)|[個本枚つ](?=まで|のみ|だけ|しか))", _uses(per))
            for per, each in periods.items()
        ),
        *((f"{_N}回?/(?:{each})", _uses(period)) for period, each in periods.items()),
        (f"{_N}回?/日", _uses("day")),
    ]


def _uses(period: str) -> _Reader:
    return lambda found: Token("uses", str(int(found[1])), unit=period)
