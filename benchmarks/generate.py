"""Invented sites of one field, as varied as real ones, for benchmarks at any scale.

A page is made from its address alone, so a hundred thousand of them need no disk, and site n is the same in every run.
"""

import random
from functools import cache, lru_cache
from html import escape
from itertools import accumulate
from typing import NamedTuple

from crawler.words import nouns

# parent, address words, Japanese names, English names, share of sites that have it, weight of its run of entries
SECTIONS = [
    ("", "about outline gaiyo", "研究科について 概要 研究科紹介", "About|About us|Overview", 0.9, 0),
    ("about", "message greeting aisatsu", "研究科長挨拶 ごあいさつ メッセージ", "Dean's message|Welcome", 0.7, 0),
    ("about", "history enkaku", "沿革 歴史 あゆみ", "History|Our history", 0.6, 0),
    ("about", "organization soshiki", "組織 組織図 運営体制", "Organization|Structure", 0.4, 0),
    ("", "news topics info", "お知らせ ニュース 新着情報", "News|What's new|Announcements", 0.95, 10),
    ("", "events seminar", "イベント セミナー 行事予定", "Events|Seminars|Calendar", 0.5, 2),
    ("", "people staff members", "教員一覧 スタッフ メンバー", "People|Faculty|Staff", 0.85, 3),
    ("", "research kenkyu projects", "研究 研究紹介 研究内容", "Research|Research areas|Projects", 0.85, 2),
    ("research", "publications papers", "研究業績 発表論文 業績一覧", "Publications|Papers", 0.6, 0),
    ("research", "facilities setsubi", "研究設備 施設・設備", "Facilities|Equipment", 0.3, 0),
    ("", "admissions nyushi exam", "入試情報 入学案内 受験生の方へ", "Admissions|How to apply", 0.8, 0),
    ("admissions", "master zenki", "博士前期課程 修士課程募集要項", "Master's program|Master's course", 0.6, 0),
    ("admissions", "doctor kouki", "博士後期課程 博士課程募集要項", "Doctoral program|PhD program", 0.6, 0),
    ("admissions", "fees gakuhi", "学費・奨学金 授業料", "Tuition and fees|Scholarships", 0.4, 0),
    ("", "courses education", "講義一覧 カリキュラム 授業", "Courses|Teaching|Curriculum", 0.6, 1),
    ("", "jobs recruit", "採用情報 教員公募", "Jobs|Open positions", 0.4, 0),
    ("", "faq qa", "よくある質問 Q&A", "FAQ|Questions", 0.35, 0),
    ("", "access map location", "アクセス 交通案内 所在地", "Access|Directions|Location", 0.9, 0),
    ("", "contact inquiry", "お問い合わせ 連絡先", "Contact|Contact us", 0.8, 0),
    ("", "privacy policy", "プライバシーポリシー 個人情報保護方針", "Privacy policy|Privacy", 0.5, 0),
    ("", "links link", "リンク 関連リンク", "Links|Related links", 0.4, 0),
]
RARE_SECTIONS = 400  # that no lexicon knows, each on fewer sites than the one before
VOCABULARY = 30_000
PAGE_OF_LIST = 20
ENGLISH_EVERY = 5
KANJI = (
    "学研究情報科技術開発教育社会環境生命物理化数計算機械電気通信材料設構造解析制御知能言語画像音声医療農業経済法政文史"
    "地域国際交流支援産連携成果実験論応用基礎先端総合工芸心身体海洋宇宙光熱力水資源都市建築安全品質管運営測定評価"
    "人大中本日年分行動作内外高新同事者部明的性方面表現間場所期意見対目手入出上下主公共重要特別変形式点度量任務"
)
KANA = "カキクケコサシスセソタテトナニネノマミムメモラリルレロバビブベボパピプペポ"
WORD_LENGTH = {"ja": (3, 6), "en": (2, 4)}
SYLLABLES = [
    onset + vowel for onset in "b c d f g l m n p r s t v st tr pl".split() for vowel in "a e i o u an er".split()
]
ZIPF = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))


class PlannedPage(NamedTuple):
    name: str
    parent: str  # its path; "" for the home page
    topic: str  # pages of one topic share words, on every site
    listed: list[str]  # the paths that its body links to
    date: str = ""


@cache
def vocabulary(language: str) -> list[str]:
    """Most frequent first. The Japanese words are the dictionary's nouns of two kanji, and invented loanwords."""
    rng = random.Random(language)
    words = [
        "".join(rng.choices(KANA if language == "ja" else SYLLABLES, k=rng.randint(*WORD_LENGTH[language])))
        for _ in range(VOCABULARY)
    ]
    if language == "ja":
        real = [word for first in KANJI for second in KANJI if nouns(word := first + second) == (word,)]
        rng.shuffle(real)
        words[: len(real)] = real
    return words


@cache
def topic_words(language: str, topic: str) -> list[str]:
    return random.Random(topic).sample(vocabulary(language)[300:], 25)


class GeneratedSite:
    """Site `number`. Sites 2n and 2n + 1 have 200 pages between them. A revision adds a few and rewrites all."""

    def __init__(self, number: int, revision: int) -> None:
        self.number, self.revision = number, revision
        self.language = "en" if number % ENGLISH_EVERY == ENGLISH_EVERY - 1 else "ja"
        self.size = 100 + random.Random(number // 2).randint(0, 55) * (-1) ** number + 3 * revision
        rng = random.Random(f"site {number}")
        self.name = self._phrase(rng, 2) + ("研究科" if self.language == "ja" else " School")
        self.style = rng.choice(["{}/", "{}/", "{}.html"])
        self.semantic = rng.random() < 0.6  # <nav> and <main>, or plain <div>s
        self.deep_menu = rng.random() < 0.4
        self.pages = {"": PlannedPage("ホーム" if self.language == "ja" else "Home", "", "home", [])}
        runs = self._plan_sections(rng)
        self.menu = {path: list(self.pages[path].listed) for path in self.pages[""].listed}
        self._plan_runs(rng, runs)

    def _plan_sections(self, rng: random.Random) -> dict[str, int]:
        paths, runs = {"": ""}, {}
        for parent, slugs, japanese, english, share, run in SECTIONS:
            topic = slugs.split()[0]
            if rng.random() < share or topic == "news":
                names = japanese.split() if self.language == "ja" else english.split("|")
                above = paths.get(parent, "")
                paths[topic] = self._add(above, rng.choice(slugs.split()), rng.choice(names), topic)
                runs[paths[topic]] = run
        for rank in dict.fromkeys(rng.choices(range(RARE_SECTIONS), cum_weights=ZIPF[:RARE_SECTIONS], k=8)):
            name = self._joined(topic_words(self.language, f"rare {rank}")[: rng.choice((2, 2, 3))])
            self._add(rng.choice(list(paths.values())[:8]), f"p{rng.randrange(10**6)}-{rank}", name, f"rare {rank}")
        return runs

    def _plan_runs(self, rng: random.Random, runs: dict[str, int]) -> None:
        """Articles, profiles and the like fill the site, in lists that continue on further pages."""
        ends = {path: path for path in runs}
        while len(self.pages) < self.size:
            (section,) = rng.choices(list(runs), list(runs.values()))
            head, listed = self.pages[section], self.pages[ends[section]].listed
            if len(listed) >= PAGE_OF_LIST:
                path = self._add(section, f"page/{len(self.pages)}", head.name, head.topic, listed)
                ends[section] = path
                continue
            dated = head.topic in ("news", "events")
            date = f"{2026 - len(self.pages) // 20}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}" if dated else ""
            name = self._phrase(rng, rng.randint(3, 6) if dated else 2)
            slug = f"{date[:4]}/{len(self.pages)}" if dated else f"{rng.choice(SYLLABLES)}{len(self.pages)}"
            self._add(section, slug, name, f"{head.topic} entry", listed, date)

    def _add(
        self, parent: str, slug: str, name: str, topic: str, listed: list[str] | None = None, date: str = ""
    ) -> str:
        path = (parent.replace(".html", "/")) + self.style.format(slug)
        self.pages[path] = PlannedPage(name, parent, topic, [], date)
        (self.pages[parent].listed if listed is None else listed).append(path)
        return path

    def _joined(self, words: list[str]) -> str:
        return "".join(words) if self.language == "ja" else " ".join(words).capitalize()

    def _phrase(self, rng: random.Random, length: int) -> str:
        return self._joined(rng.choices(vocabulary(self.language)[:5000], k=length))

    def _paragraph(self, rng: random.Random, topic: str) -> str:
        words = rng.choices(vocabulary(self.language), cum_weights=ZIPF, k=rng.randint(10, 40))
        words += rng.choices(topic_words(self.language, topic), k=len(words) // 4)
        rng.shuffle(words)
        glue = (
            ["の", "を", "に", "と", "は", "について", "します。"]
            if self.language == "ja"
            else [" ", " of ", " the ", " and ", ". "]
        )
        return "<p>" + "".join(word + rng.choice(glue) for word in words) + "</p>"

    def _link(self, path: str) -> str:
        return f'<a href="/s{self.number}/{path}">{escape(self.pages[path].name)}</a>'

    def _list(self, paths: list[str]) -> str:
        return "<ul>" + "".join(f"<li>{self.pages[path].date} {self._link(path)}</li>" for path in paths) + "</ul>"

    def _part(self, tag: str, content: str) -> str:
        return f"<{tag}>{content}</{tag}>" if self.semantic else f'<div id="{tag}">{content}</div>'

    def html(self, path: str) -> str:
        """The page at `path` below the site's folder."""
        page, rng = self.pages[path], random.Random(f"{self.number} {path} {self.revision}")
        menu = "".join(
            f"<li>{self._link(top)}{self._list(below) if self.deep_menu and below else ''}</li>"
            for top, below in self.menu.items()
        )
        trail = [self._link(step) for step in dict.fromkeys(["", page.parent])] + [escape(page.name)]
        body = [f"<h1>{escape(page.name if path else self.name)}</h1>", f"<p>{page.date}</p>"]
        for _ in range(rng.randint(1, 4)):
            body += [
                f"<h2>{self._phrase(rng, 2)}</h2>",
                *(self._paragraph(rng, page.topic) for _ in range(rng.randint(1, 3))),
            ]
        body.append(self._list(page.listed))
        if rng.random() < 0.15:
            body.append(
                f'<p><a href="/s{self.number}/files/{rng.randrange(1000)}.pdf">{self._phrase(rng, 3)} (PDF)</a></p>'
            )
        return (
            f'<!doctype html><html lang="{self.language}"><meta charset="utf-8">'
            f"<title>{escape(page.name) + ' | ' if path else ''}{self.name}</title>"
            + self._part("header", f'<a href="/s{self.number}/"><img src="logo.png" alt="{self.name}"></a>')
            + self._part("nav", f"<ul>{menu}</ul>")
            + (f'<p class="breadcrumb">{" &gt; ".join(trail)}</p>' if path else "")
            + self._part("main", "".join(body))
            + self._part("footer", f"{self._list(list(self.menu)[-3:])}<p>© {self.name}</p>")
        )


@lru_cache(maxsize=1024)
def generated_site(number: int, revision: int) -> GeneratedSite:
    return GeneratedSite(number, revision)
