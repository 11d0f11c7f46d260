"""Directories for the tests of the published page and the exports: a plain one, and one full of awkward text."""

from msgspec.structs import replace

from tests.support.drafts import directory, page, topic

AWKWARD_TEXTS = [
    "</script><script>alert(1)</script>",
    '<img src=x onerror="alert(1)"> <!--',
    "=1+1",
    "＠SUM(A1)",
    "[link](javascript:alert(1)) *a* `b` | ~c~ $d$ \\ #",
    "R&D &amp; &#60; \"double\" 'single' ]]>",
    "{{ 7*7 }} {% raw %} {n} $&",
    "<r>rich</r>",
    "①髙﨑𠮷　👩‍🔬",
]
CONTROLLING, CONTROLLED = "a\x00b\x1b[2Jc\r\nd\u202ee\x85f\uffffg", "a b [2Jc  d e f g"
AWKWARD_URL = "https://a.example/x(1)/[2]|?a=1&copy;=100%&b='{c}'#one#two"


def entry(name, title, **fields):
    return replace(page(name, title), **fields)


def schools():
    """Crawled on 2026-04-01. Site b's news ended in 2015; c has news only as a section, and no admissions."""
    articles = [
        entry("a/news/1", "サーバー更新のお知らせ", date="2026-03-01"),
        entry("b/news/1", "Café opening", date="2015-06-01"),
    ]
    news = [
        entry("a/news", "What's new", reason="named “What's new”; 3 sites have this topic", confidence=0.87),
        entry("b/news", "ニュース", date="2014"),
        entry("c/#news", "Topics", kind="section"),
    ]
    fees = [entry("a/fees.pdf", "ＦＥＥＳ ２０２６", kind="document"), entry("b/fees", "学　費")]
    built = directory(
        topic("News", news, topic("Articles", articles, id="articles", kind="items"), id="news"),
        topic("Admissions", [entry("a/apply", "How to apply")], topic("Fees", fees, id="fees"), id="admissions"),
        unfiled="c/boat",
    )
    built.roots[0].label = "Schools"
    built.sites[0].roles = {"content": 30, "function": 60, "top": 10}
    return built


def awkward():
    """Every text is a topic's label, its page's title and its reason."""
    topics = [
        topic(text, [entry(f"a/{n}", text, reason=text)], id=f"t{n}")
        for n, text in enumerate([*AWKWARD_TEXTS, CONTROLLING])
    ]
    links = [entry("a/script", "Script", url="javascript:alert(1)"), entry("a/odd", "Odd", url=AWKWARD_URL)]
    built = directory(*topics, topic("Links", links, id="links"), sites="ab")
    built.roots[0].label = AWKWARD_TEXTS[0]
    built.sites[1].label = AWKWARD_TEXTS[1]
    return built
