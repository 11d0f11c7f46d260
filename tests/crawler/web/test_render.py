from tests.support.browser import require_chromium
from tests.support.web import html, text


def test_menus_made_by_scripts(serve, mokuji):
    require_chromium()
    write = "document.body.insertAdjacentHTML('beforeend', {})"
    elsewhere = serve({"/lib.js": text(write.format("'<a href=/b>B</a>'"), "text/javascript")}, host="127.0.0.2")
    start = f"""<title>トップ</title><body><img src={elsewhere.url}/pixel><iframe src={elsewhere.url}/frame></iframe>
        <script src=menu.js></script><script src={elsewhere.url}/lib.js></script><script src=private.js></script>
        <script>fetch('{elsewhere.url}/beacon').catch(() => 0); fetch('/send', {{method: 'POST'}}).catch(() => 0)
        new WebSocket('{elsewhere.url.replace("http", "ws")}/socket')</script>"""
    site = serve(
        {
            "/robots.txt": text("User-agent: *\nDisallow: /private"),
            "/": start,
            "/menu.js": text(f"fetch('menu').then(r => r.text()).then(m => {write.format('m')})", "text/javascript"),
            "/menu": text("<a href=/a>沿革</a><a href=/old>旧</a>", "text/plain; charset=utf-8"),
            "/a": html("沿革", head="<meta charset=shift_jis><script src=menu.js></script>").encode("cp932"),
            "/b": html("B"),
            "/old": "<script>location.href = '/new'</script>",
            "/new": html("New"),
        }
    )
    mokuji.scrapy(start=site.url, delay=0, render=1)
    expected = {"/": "トップ", "/a": "沿革", "/b": "B", "/new": "New"}
    assert mokuji.pages(site) == expected
    assert elsewhere.asked == ["/lib.js"]
    assert (site.asked.count("/menu.js"), "/private.js" in site.asked) == (1, False)
    mokuji("crawl")
    assert mokuji.pages(site) == expected


def test_a_script_that_never_ends_costs_only_its_page(serve, mokuji):
    require_chromium()
    site = serve({"/": html("Top", "stuck", "a"), "/stuck": "<script>for (;;);</script>", "/a": html("A") + "<script>"})
    assert "its scripts never end" in mokuji.crawl(site.url, "--render", status=3).stderr
    assert mokuji.pages(site) == {"/": "Top", "/a": "A"}
