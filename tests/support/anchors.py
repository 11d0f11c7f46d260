"""Small sites read from HTML and judged in memory, as a finished crawl offers them to a classifier."""

from tests.support.pages import SCOPE, read


class ArrivedPages:
    def __init__(self, classifier, pages):
        self.pages = {key: read(html, key) for key, html in pages.items()}
        self.reading = self.pages.get
        self._drafts = {key: classifier.draft(key, SCOPE.url(key), reading) for key, reading in self.pages.items()}

    def drafts(self):
        return ((key, self.pages[key], self._drafts[key]) for key in sorted(self.pages))


def verdicts(classifier, pages, key="/"):
    """Text -> verdict, for the links of one page."""
    site = ArrivedPages(classifier, pages)
    judged = dict(classifier.settle(site))[key]
    return {link.text: verdict for link, verdict in zip(site.pages[key].links, judged, strict=True)}
