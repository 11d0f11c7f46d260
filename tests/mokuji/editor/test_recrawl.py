"""Edits made in the browser, then real recrawls of sites that have changed."""

import io
import ssl
import zipfile

import trustme

from tests.support.editing import node_of, on_disk, public_text, running_editor, write_edits
from tests.support.editor_page import EditorPage
from tests.support.web import html, moved

MENU = {
    "/company.html": "会社概要",
    "/access.html": "アクセス",
    "/contact.html": "お問い合わせ",
    "/recruit.html": "採用情報",
}
EXPORTS = ["csv", "jsonl", "xlsx", "md", "html", "opml", "ttl"]


def pages_of(name, menu):
    links = [("/", "ホーム"), *menu.items()]
    pages = {path: html(f"{title} | {name}", *links, body=f"{name}の{title}です。") for path, title in menu.items()}
    return pages | {"/": html(name, *links, body=f"{name}へようこそ。")}


def urls(result, label):
    return {entry.url for entry in node_of(result.directory, label).pages}


def exported(mokuji, folder):
    texts = []
    for name in (f"directory.{suffix}" for suffix in EXPORTS):
        mokuji("export", "directory", "-o", folder / name)
        content = (folder / name).read_bytes()
        if name.endswith(".xlsx"):
            with zipfile.ZipFile(io.BytesIO(content)) as workbook:
                content = b"".join(map(workbook.read, workbook.namelist()))
        texts.append(content.decode())
    return texts


def test_edits_survive_a_recrawl_with_changed_pages_and_an_added_site(serve, mokuji, tab, tmp_path):
    extra = {"/pay.html": "給与テーブル", "/koi.html": "錦鯉の飼い方", "/old.html": "昔の工場"}
    one = serve(pages_of("青葉製作所", MENU | extra))
    two, three = serve(pages_of("白樺商事", MENU)), serve(pages_of("若草電機", MENU))
    mokuji("run", "--delay", "0", one.url, two.url, three.url)
    assert "給与テーブル" in public_text(mokuji.output)

    with running_editor(mokuji.output) as editor:
        page = EditorPage(tab, editor.url)
        page.drag(page.topic("お問い合わせ"), page.topic("アクセス"), chip="merge")
        page.click(page.topic("アクセス"))
        page.press("r")
        page.answer("連絡先と地図")
        page.click("Unfiled")
        page.click("Hide", within=page.row("給与テーブル"))
        for title in ("錦鯉の飼い方", "昔の工場"):
            page.drag(page.row(title), page.topic("会社概要"))
        saved = editor.text

        # The hidden page and a moved one get new addresses, one goes, one is retitled, and a site joins.
        extra = {"/staff/pay.html": "給与テーブル", "/fish.html": "錦鯉の育て方"}
        one.pages = pages_of("青葉製作所", MENU | extra) | {
            "/pay.html": moved("/staff/pay.html"),
            "/koi.html": moved("/fish.html"),
        }
        one.pages["/"] += '<a href="/koi.html">鯉</a>'  # so the crawl meets one of the two redirects
        two.pages = pages_of("白樺商事", MENU | {"/access.html": "交通案内"})
        four = serve(pages_of("朝霧食品", MENU))
        report = mokuji("run", "--delay", "0", one.url, two.url, three.url, four.url).stderr

        assert report.count("is kept, but") == 1 and f"has no page {one.url}/old.html" in report
        page.click("Review")
        page.tab.get_by_role("link", name="No longer applies 1").wait_for()
        assert editor.text == saved

    def check():
        result, sites = on_disk(mokuji.output), (one, two, three, four)
        assert urls(result, "連絡先と地図") == {f"{s.url}/{name}.html" for s in sites for name in ("access", "contact")}
        assert f"{one.url}/fish.html" in urls(result, "会社概要")
        assert "給与" not in public_text(mokuji.output) and "pay.html" not in public_text(mokuji.output)

    check()
    del one.pages["/koi.html"]  # the edit must find its page once the redirect has gone too
    mokuji("run")
    check()
    for text in exported(mokuji, tmp_path):
        assert "錦鯉の育て方" in text and "給与" not in text


def test_edits_survive_a_move_to_https(serve, mokuji, tmp_path):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    mokuji.env["SSL_CERT_FILE"] = str(tmp_path / "ca.pem")
    pages = pages_of("青葉製作所", MENU)
    plain, secure, other = serve(pages), serve(pages, tls=tls), serve(pages_of("白樺商事", MENU))
    edits = f"""
        rules: [{{hide: /recruit*, site: "{plain.url}/"}}]
        edits: [{{hide: "{plain.url}/contact.html"}}, {{retitle: "{plain.url}/access.html", to: 本社への道}}]
        """
    write_edits(mokuji.output, edits)
    mokuji("run", "--delay", "0", plain.url, other.url)

    plain.pages, plain.otherwise = {}, lambda request: moved(secure.url + request.path)
    assert "is kept" not in mokuji("run").stderr
    text = public_text(mokuji.output)
    assert f"{secure.url}/access.html" in text and '"title":"本社への道"' in text
    assert not [url for url in (plain.url, secure.url) if f"{url}/recruit" in text or f"{url}/contact" in text]
