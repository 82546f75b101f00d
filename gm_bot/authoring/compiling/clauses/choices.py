"""A clause about what is chosen when the ability is declared."""

from gm_bot.authoring.compiling.clauses.keys import USING
from gm_bot.authoring.compiling.clauses.model import Scene
from gm_bot.authoring.compiling.words.tokens import Bag, Unread


def read_choices(scene: Scene, bag: Bag) -> bool:
    one = [token for token in bag if (token.kind, token.word, token.unit) == ("figure", "1", "個")]
    if (one or bag.has("いずれか")) and not bag.negated and bag.take("以下の効果", "以下"):
        bag.take_if(lambda token: (token.kind, token.word) == ("figure", "1"))
        bag.finish(*USING, "いずれか", "選ぶ", "得る", "働く")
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
        bag.finish(*USING, "いずれか")
        scene.reading.lists_modes = not any(token.means("手") for token in bag.all)
        return True
    among_stats = bool(bag.take("ステータス"))
    named = bag.take("任意", "いずれか") + bag.take_if(lambda token: token.head in ("好き", "うち", "種類"))
    if (figure and figure.word != "1") or not (figure or named or (options and options.others)):
        raise Unread
    bag.finish(*USING)
    offered = options.words if options else scene.lexicon.guide.blanks.get("stat", ()) if among_stats else ()
    if len(offered) < 2:
        raise Unread
    scene.reading.keys["choices"] = [*map(str, offered)]
    return True
