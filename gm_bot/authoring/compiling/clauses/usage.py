"""A clause about using the ability: how often, at what cost, and with what choices."""

from itertools import pairwise

from gm_bot.authoring.compiling.clauses.amounts import literal
from gm_bot.authoring.compiling.clauses.model import Scene
from gm_bot.authoring.compiling.words.tokens import Bag, Token, Unread
from gm_bot.authoring.compiling.words.vocabulary.abilities import KINDS
from gm_bot.grammar.predicates import Link

_USING = ("使用", "発動", "任意", "使用タイミング")
_TAKING = ("切る", "頂く", "頂戴", "差し出す", "焼べる", "くべる", "燃やす", "注ぐ", "注ぎ込む")
"""Of 令呪, these are 消費."""
_STOCKS = (1, 3, 5)
"""How many uses a new counter may start with."""


def set_key(scene: Scene, key: str, value: str, inner: str = "") -> None:
    """A sentence that contradicts an earlier one is not read."""
    keys = scene.reading.keys
    table = keys.get(key, {})
    known = table.get(inner) if inner and isinstance(table, dict) else keys.get(key)
    if known not in (None, value):
        raise Unread
    keys[key] = {**table, inner: value} if inner and isinstance(table, dict) else value
    scene.priced |= known is None and key in ("limit", "cost")


def read_usage(scene: Scene, bag: Bag) -> None:
    for reader in (
        _type,
        _each_takes_one,
        _cooldown,
        _stacks,
        _never_back,
        _item,
        _count,
        _cost,
        _choices,
        _flag,
    ):
        if reader(scene, Bag(bag.all)):
            return
    raise Unread


def _whole(token: Token | None) -> str:
    if (
        token is None
        or not token.word.isdigit()
        or not int(token.word)
        or token.unit in ("%", "倍", "ランク")
    ):
        raise Unread
    return token.word


def _type(scene: Scene, bag: Bag) -> bool:
    """常時発動型のスキル"""
    declared = bool(bag.take("任意"))
    if declared == bag.has("常時", "自動") or bag.negated or scene.tests:
        return False
    bag.take("発動", "使用", "働く", "スキル", "宝具", "能力")
    return not bag.rest and declared == scene.reading.declared


def _never_back(scene: Scene, bag: Bag) -> bool:
    """使った分は補充されない"""
    spent = bag.take("使用回数", "消費", "使用", "所持数")
    if not (bag.negated and (bag.take("補充") or (spent and bag.take("回復")))):
        return False
    scene.reading.used_up |= bool(bag.take("消耗品"))
    bag.finish("分", "効く")
    limit = scene.reading.keys.get("limit")
    if isinstance(limit, dict) and "day" in limit:
        scene.reading.keys["limit"] = {"ever" if key == "day" else key: each for key, each in limit.items()}
    elif not (scene.reading.used_up or (isinstance(limit, dict) and "ever" in limit)):
        raise Unread
    return True


def _each_takes_one(scene: Scene, bag: Bag) -> bool:
    """重ねた分だけ使用回数を消費する"""
    if not (bag.take("累積", "分") and bag.take("消費", "下げる")) or bag.negated or scene.tests:
        return False
    return "stacks" in scene.reading.keys and all(token.means("使用回数", "使用") for token in bag.rest)


def _cooldown(scene: Scene, bag: Bag) -> bool:
    waits = any(
        token.means("経過") and (token.negated or bag.has("コスト")) for token in bag
    )  # 1ラウンド空けないと使えない
    said = bool(bag.take("待ち時間")) or (waits and bag.has("使用", "発動"))
    if any(token.kind == "side" and token.word != "self" for token in bag):
        return False
    if not (
        said
        or (bag.negated and (bag.has("連続") or (bag.has("使用", "発動") and (scene.lasts or scene.delay))))
    ):
        return False
    if bag.has("上げる", "下げる") or any(test.expression for test in scene.tests):
        return False
    figure = bag.one("figure")
    is_the_next = bag.take("連続") or "次まで" in scene.opening or (scene.delay == "1" and not scene.lasts)
    if is_the_next and scene.lasts not in ("", "1", "2"):
        raise Unread  # 3ラウンド続けては使えない allows two
    rounds = _whole(figure) if figure else "1" if is_the_next else scene.lasts
    _take_its_name(bag)
    bag.take_if(
        lambda t: (
            t.head in ("後", "再", "再度", "再び", "必要", "次", "続く") or (t.word, t.unit) == ("1", "回")
        )
    )
    bag.finish(*_USING, "経過", "コスト", scene.lexicon.lap)
    if rounds in ("battle", "round"):
        set_key(scene, "limit", "1", rounds)
    elif rounds.isdigit():
        set_key(scene, "cooldown", rounds)
    else:
        raise Unread
    scene.lasts = scene.delay = ""
    return True


def _take_its_name(bag: Bag) -> None:
    """この忍法は, 本スキルを"""
    for first, noun in pairwise(bag.all):
        is_a_thing = noun.kind == "unknown" or noun.means("スキル", "宝具", *KINDS)
        if first.head in ("この", "本") and is_a_thing and noun.case in ("は", "を", "も"):
            bag.drop(noun)


def _stacks(scene: Scene, bag: Bag) -> bool:
    if [token.word for token in bag.rest] == ["同時", "所持数", "使用"] and not bag.negated:
        limit = scene.reading.keys.get("limit")
        if not (isinstance(limit, dict) and "ever" in limit):
            raise Unread
        set_key(scene, "stacks", str(limit["ever"]))
        return True
    is_counted = any(token.kind == "figure" for token in bag) and not bag.negated
    is_of_uses = bag.has("使用") or (scene.reading.declared and any(t.head.startswith("重ね") for t in bag))
    if not (is_counted and (bag.has("同時") or (bag.has("累積") and is_of_uses))):
        return False
    _take_its_name(bag)
    most = _whole(bag.one("figure"))
    bag.finish(*_USING, "同時", "累積", "最大")
    set_key(scene, "stacks", most)
    return True


def _item(scene: Scene, bag: Bag) -> bool:
    """It is gone once used."""
    figure = next((token for token in bag if token.kind == "figure"), None)
    held = figure and (
        bag.has("所持数")
        or (figure.unit == "個" and bag.has("使用回数"))
        or (figure.unit == "個" and (bag.has("持つ", "全て", "上限値までの残り") or scene.in_heading))
    )
    held = held or (figure and bag.has("消耗品") and (figure.word != "1" or not bag.has("使用", "消費")))
    if figure and figure.word == "1" and figure.unit == "回" and bag.has("使用"):  # 1回の使用で1個
        figure = next((token for token in bag if (token.word, token.unit) == ("1", "個")), figure)
        bag.take_if(lambda token: token is not figure and (token.word, token.unit) == ("1", "回"))
    used = bag.has("使用", "発動") or "使用" in scene.opening or bool(figure and figure.unit == "個")
    gone = bag.has("消耗品") or (
        (bag.has("失う", "取り除く", "消費") or bool(figure and bag.has("下げる")))
        and used
        and not bag.negated
        and (not figure or (figure.word == "1" and figure.unit in ("回", "個")))
    )
    of_another = any(t.kind in ("stat", "name", "side") or scene.has_counter(t.head) for t in bag)
    if not (held or gone) or (gone and of_another and not bag.has("消耗品")):
        return False
    bag.drop(figure)
    bag.take_if(lambda token: bool(gone) and token.head in ("粉々", "跡形", "塵", "灰"))
    bag.take_if(lambda t: t.head in ("きり", "初期", "同時"))
    if scene.reading.declared or not scene.reading.typed:  # 外装は使い捨て, of what is always on
        bag.take_if(lambda token: (token.kind, token.case) == ("unknown", "は"))
    bag.finish(
        *_USING,
        *KINDS,
        "使用回数",
        "消耗品",
        "失う",
        "取り除く",
        "消費",
        "下げる",
        "持つ",
        "所持数",
        "上限値までの残り",
    )
    if held:
        limit = scene.reading.keys.get("limit")
        scene.reading.keys["limit"] = {**(limit if isinstance(limit, dict) else {}), "ever": _whole(figure)}
    scene.reading.used_up = True
    return True


def _count(scene: Scene, bag: Bag) -> bool:
    """A bare count of uses is a day's."""
    figure = next((token for token in bag if token.kind == "figure"), None)
    if figure is None or bag.negated or bag.has("消費", "回復", "上げる", "下げる") or figure.is_signed:
        return False
    if not (bag.has("使用回数") or (figure.unit == "回" and bag.has("使用", "発動")) or scene.in_heading):
        return False
    times = figure.head.partition("/")[2] or _whole(figure)  # 1/1
    bag.drop(figure)
    if figure.unit not in ("", "回", "倍") or [
        token for token in bag.rest if not token.means(*_USING, "使用回数", "最大")
    ]:
        return False
    once = times == "1" and not (scene.in_heading or bag.has("使用回数"))
    set_key(scene, "limit", times, scene.forks.choose("battle", "day", "ever") if once else "day")
    return True


def _cost(scene: Scene, bag: Bag) -> bool:
    is_a_price = scene.reading.declared and not scene.tests and not any(map(_is_anyone_else, bag))
    spends_a_seal = bag.has("令呪") and bool(
        bag.take_if(lambda token: token.word in _TAKING or (is_a_price and _takes_it_away(token)))
        or bag.has("使用")
        or (is_a_price and _is_only_a_count(bag))
    )
    spends_its_own = (bag.has("使用") or scene.in_heading) and any(
        scene.has_counter(token.head) for token in bag
    )
    if not (bag.has("消費", "コスト") or spends_a_seal or spends_its_own) or bag.negated:
        return False
    if bag.all[-1].link is Link.CONDITION and not scene.reading.declared:
        raise Unread  # it may be spent on anything
    figure = bag.one("figure")
    nouns = bag.take_if(
        lambda t: (
            t.kind in ("stat", "name")
            or t.means("令呪")
            or t.head in scene.lexicon.language.pools
            or (t.kind == "unknown" and t.unit == "名詞")
        )
    )
    bag.take_if(lambda token: token.kind == "side" and token.word == "self")
    bag.finish(*_USING, "消費", "コスト", "代わり")
    if len(nouns) != 1 or nouns[0].others or (scene.reading.rules and "さらに" in scene.opening):
        raise Unread
    name, amount = literal(nouns[0].head)[1:-1], _whole(figure)
    if any((rule.do, rule.name) == ("status", name) for rule in scene.reading.rules):
        raise Unread
    pool = scene.lexicon.glossary.pool
    is_beyond_it = pool and name in pool.names and name not in scene.counters and int(amount) > pool.usual
    if is_beyond_it or not (scene.has_counter(name) or name in scene.lexicon.language.pools):
        options = {f"count_{times}": str(times * int(amount)) for times in _STOCKS}
        start = options.get(scene.forks.guess("cost", "free", *options))
        scene.reading.counters.pop(name, None)
        if start is None:
            return True
        scene.reading.counters[name] = {"start": start, "max": start}
    set_key(scene, "cost", amount, name)
    return True


def _takes_it_away(token: Token) -> bool:
    """減る, 喰らわせる; もらう, but not もらえる."""
    is_asked_for = token.head.startswith(("もら", "貰")) and not token.potential
    return is_asked_for or token.means("失う", "下げる", "与える")


def _is_anyone_else(token: Token) -> bool:
    return token.kind == "side" and (token.word != "self" or token.is_faced)


def _is_only_a_count(bag: Bag) -> bool:
    """令呪を1画いただく, whose verb is only a courtesy."""
    is_given = any(token.potential or token.is_signed for token in bag)
    return [token.kind for token in bag.rest] == ["term", "figure"] and not is_given


def _choices(scene: Scene, bag: Bag) -> bool:
    one = [token for token in bag if (token.kind, token.word, token.unit) == ("figure", "1", "個")]
    if (one or bag.has("いずれか")) and not bag.negated and bag.take("以下の効果", "以下"):
        bag.take_if(lambda token: (token.kind, token.word) == ("figure", "1"))
        bag.finish(*_USING, "いずれか", "選ぶ", "得る", "働く")
        scene.reading.lists_modes = True
        return True
    is_one_of_them = any(token.others for token in bag) and (one or bag.has("いずれか"))
    declares_one = is_one_of_them and bag.has("使用", "発動")  # 筋・耐・敏から1つを宣言する
    if not (bag.take("選ぶ", "指定") or declares_one) or bag.negated:
        return False
    options, figure = bag.one("stat", "name"), bag.one("figure")
    is_of_a_hand = [token.word for token in bag.rest if token.word != "self"] == ["手"]
    if is_of_a_hand and scene.reading.declared and not options and (not figure or figure.word == "1"):
        return True  # 手を指定して使う
    if figure and figure.word == "1" and not options and bag.take("以下の効果", "以下", "手"):
        bag.finish(*_USING, "いずれか")
        scene.reading.lists_modes = not any(token.means("手") for token in bag.all)
        return True
    among_stats = bool(bag.take("ステータス"))
    named = bag.take("任意", "いずれか") + bag.take_if(lambda token: token.head in ("好き", "うち", "種類"))
    if (figure and figure.word != "1") or not (figure or named or (options and options.others)):
        raise Unread
    bag.finish(*_USING)
    offered = options.words if options else scene.lexicon.guide.blanks.get("stat", ()) if among_stats else ()
    if len(offered) < 2:
        raise Unread
    scene.reading.keys["choices"] = [*map(str, offered)]
    return True


def _flag(scene: Scene, bag: Bag) -> bool:
    if bag.take("非公開"):
        bag.finish(*_USING)
        key = "secret"
    elif bag.take("共有"):
        bag.finish("使用回数", "能力", "スキル", "魔術")
        if not bag.negated:
            return True
        key = "own_uses"
    else:
        return False
    set_key(scene, key, "true")
    return True
