"""How long the published page takes to write, to open and to answer, in Chromium, and the directory's exports."""

import random
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import msgspec
from playwright.sync_api import Browser

from analysis.directory import Directory, Entry, Node, Site, walk
from analysis.publish.page import write_page
from analysis.state import PUBLISHED
from analysis.topics.reasons import Reason
from benchmarks.generate import ZIPF, vocabulary
from benchmarks.stopwatch import timed
from benchmarks.tables import table
from crawler.roles.verdict import ROLES
from tests.support.browser import chromium, watched_tab

SIZES = ((200, 50_000), (1000, 100_000))  # sites, pages
FIRST_LEVEL = 30
TOPICS_PER_SITE = 3
RUNS = 3
FORMATS = ("csv", "xlsx", "markdown", "bookmarks", "opml", "skos")
CRAWLED = "2026-04-01T00:00:00Z"

# Each ends when the frame after its work has been drawn.
_DRAWN = "await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));"
OPEN = f"async () => {{ {_DRAWN} return performance.now(); }}"
GO = f"""async (hash) => {{
    const start = performance.now();
    location.hash = hash;
    {_DRAWN}
    return performance.now() - start;
}}"""
TYPE = f"""async (text) => {{
    const [start, box] = [performance.now(), document.querySelector(".search input")];
    box.value = text;
    box.dispatchEvent(new Event("input"));
    {_DRAWN}
    return performance.now() - start;
}}"""


def generated_directory(site_count: int, page_count: int) -> Directory:
    """Topics of Zipf sizes. Every title and reason differs, which is the worst case for the page's size."""
    rng, words = random.Random(site_count), vocabulary("ja")

    def phrase(length: int) -> str:
        return "".join(rng.choices(words, cum_weights=ZIPF, k=length))

    root = Node(id="t0", label=phrase(2))
    topics = [Node(id=f"t{n}", label=phrase(2)) for n in range(1, site_count * TOPICS_PER_SITE)]
    for place, topic in enumerate(topics):
        (root if place < FIRST_LEVEL else topics[rng.randrange(place // 4)]).children.append(topic)
    sites = [
        Site(
            id=f"s{n}",
            name=f"s{n}.example",
            label=phrase(3) + "研究科",
            url=f"https://s{n}.example/",
            crawled=CRAWLED,
            pages=page_count // site_count,
            roles={role: rng.randrange(1000) for role in ROLES},
        )
        for n in range(site_count)
    ]
    for n, topic in enumerate(rng.choices(topics, cum_weights=ZIPF[: len(topics)], k=page_count)):
        site, title, key = sites[n % site_count], phrase(rng.randint(2, 7)), f"/{topic.id}/archive/{n}.html"
        date = rng.choice(["", f"{rng.randint(2012, 2026)}-03-{rng.randint(10, 28)}"])
        reason = f"{Reason.NAMED.of(title)}; {Reason.SIMILAR}"
        topic.pages.append(
            Entry(url=site.url + key[1:], site=site.name, title=title, site_id=site.id, date=date, reason=reason)
        )
    return Directory(method="topics", built=CRAWLED, sites=sites, roots=[root])


def browser_times(browser: Browser, page: Path, directory: Directory) -> dict[str, float]:
    """Milliseconds, in a new profile."""
    largest = max((node for node, _ in walk(directory.roots)), key=lambda node: len(node.pages))
    title = largest.pages[-1].title
    views = {
        "Largest topic": f"#{largest.id}",
        "Compare": "#/compare",
        "A cell's pages": f"#{largest.id}?site=s0",
        "Map": "#/map",
        "Sites": "#/sites",
        "One site": "#/sites/s0",
    }
    with watched_tab(browser) as tab:
        tab.goto(page.as_uri())
        times = {"Open": tab.evaluate(OPEN), "First keystroke, at once": tab.evaluate(TYPE, title[0])}
        typed = [tab.evaluate(TYPE, text) for text in ("e", title[:2], title[:3], f"{title[:4]} 研究科", title)]
        tab.get_by_role("link", name=title, exact=True).first.wait_for()
        times["Slowest later keystroke"] = max(typed)
        return times | {name: tab.evaluate(GO, address) for name, address in views.items()}


def column(browser: Browser, output: Path, directory: Directory) -> dict[str, str]:
    started = time.perf_counter()
    write_page(output, directory, [], {})
    page, seconds = output / "index.html", time.perf_counter() - started
    cells = {"Write `index.html`": f"{seconds:.2f} s, {page.stat().st_size / 1e6:.1f} MB file"}
    runs = [browser_times(browser, page, directory) for _ in range(RUNS)]
    cells |= {name: f"{median(run[name] for run in runs):,.0f} ms" for name in runs[0]}
    (output / PUBLISHED).write_bytes(msgspec.json.encode(directory))
    for name in FORMATS:
        cost = timed(output, "-m", "mokuji", "export", "directory", "--format", name)
        cells[f"`export directory --format {name}`"] = f"{cost.seconds:.1f} s, {cost.megabytes:,.0f} MB"
    return cells


def measure(quick: bool = False) -> str:
    sizes = SIZES[:1] if quick else SIZES
    with TemporaryDirectory() as folder, chromium() as browser:
        columns = [column(browser, Path(folder), generated_directory(*size)) for size in sizes]
    headings = ["", *(f"{sites:,} sites, {pages:,} pages" for sites, pages in sizes)]
    return table(headings, ([name, *(cells[name] for cells in columns)] for name in columns[0]))
