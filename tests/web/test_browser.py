import pytest
from playwright.sync_api import expect

from gm_bot.web.practice.dialects import NICHAN


@pytest.fixture
def phone(browser):
    with browser.new_context(viewport={"width": 360, "height": 700}) as context:
        yield context.new_page()


def post(page, body, name=""):
    page.get_by_label("名前").fill(name)
    page.get_by_label("本文").fill(body)
    with page.expect_navigation():
        page.get_by_role("button", name="書き込む").click()


def test_a_person_plays_on_a_phone(open_evening, dialect, phone):
    evening = open_evening(dialect)
    phone.goto(evening.site.url(dialect))
    post(phone, "!gm start opening", "GM#istrip")
    expect(phone.locator("#p2 .trip")).to_have_text("◆/WG5qp963c")
    phone.get_by_label("本文").fill("書きかけ")
    evening.settle()
    expect(phone.locator("#p3")).to_contain_text("前半の３手をどうぞ")
    expect(phone.get_by_label("本文")).to_have_value("書きかけ")

    phone.get_by_label("本文").fill("")
    phone.locator("#p3 button").click()
    expect(phone.get_by_label("本文")).to_have_value(">>3\n")
    post(phone, ">>3\n①魔②魔③筋")
    evening.settle()
    expect(phone.locator("#p5")).to_contain_text(">>4 を「魔・魔・筋」で採用")
    phone.locator("#p5").get_by_role("link", name=">>4").click()
    expect(phone.locator("article:target")).to_contain_text("①魔②魔③筋")
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360


def test_markup_stays_text_and_a_refused_post_is_kept(open_site, phone):
    site = open_site()
    phone.goto(site.url(NICHAN))
    markup = "<script>document.title='x'</script><img src=x> {{7*7}} [/b]"
    post(phone, markup, "<i>名</i>")
    site.client(NICHAN).post("", "", markup)  # arrives through the refresh, not with the page
    for number in (2, 3):
        expect(phone.locator(f"#p{number} p")).to_have_text(markup)
    assert phone.locator("main img, main i, main script").count() == 0

    post(phone, "行\n" * 30)
    expect(phone.get_by_role("alert")).to_contain_text("改行が多すぎます")
    expect(phone.get_by_label("本文")).to_have_value("行\n" * 30)


def test_a_window_is_made_in_the_browser_and_opens_only_with_its_password(open_site, browser, phone, dialect):
    site = open_site()
    phone.goto(site.root)
    phone.get_by_label("題名").fill("赤の個窓")
    phone.get_by_label("板の種類").select_option(dialect.board)
    phone.get_by_label("ユーザー名").fill("red")
    phone.get_by_label("パスワード").fill("合言葉")
    phone.get_by_role("button", name="作る").click()
    url = phone.get_by_role("status").get_by_role("link").inner_text()
    assert "赤の個窓" not in phone.locator("ul").inner_text()
    assert phone.request.get(url).status == 401

    with browser.new_context(http_credentials={"username": "red", "password": "合言葉"}) as context:
        page = context.new_page()
        page.goto(url)
        post(page, "アアガブ回オ")
        key = int(url.split("/")[-2])
        site.client(dialect, key=key, login=("red", "合言葉")).post("", "", "受け付けました")
        expect(page.locator("#p3")).to_contain_text("受け付けました")
