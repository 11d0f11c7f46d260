"""Enter in a crawl's report what each address came to."""

from crawler.crawl.answers import UNCHANGED
from crawler.crawl.frontier import SITEMAP
from crawler.report import BrokenLink, Report
from crawler.store.records import Settings, Visit


class Tally:
    def __init__(self, settings: Settings, report: Report) -> None:
        self._settings, self._report = settings, report
        self._unreachable: list[Visit] = []

    def count(self, visit: Visit) -> None:
        report, url = self._report, self._settings.url(visit.key)
        if visit.state == "unreachable" or (visit.state == "redirect" and visit.since):
            self._unreachable.append(visit)
            report.skip("unreachable" + (f": {visit.detail}" if visit.state == "unreachable" else ""), url)
        elif visit.state == "broken":
            referrer = visit.referrer if visit.referrer == SITEMAP else self._settings.url(visit.referrer)
            report.broken_link(BrokenLink(url, visit.detail, referrer))
        elif visit.state == "skipped":
            report.skip(visit.detail, url)
        elif visit.state == "redirect" and not visit.detail.startswith("/"):
            report.skip("redirects off the site", url)
        report.unchanged += visit.detail == UNCHANGED

    def tell_of_the_unreachable(self) -> None:
        if self._unreachable:
            first, kept = self._unreachable[0], sum(visit.document is not None for visit in self._unreachable)
            self._report.fall_short(
                f"{len(self._unreachable)} of its pages could not be reached, such as {self._settings.url(first.key)}"
                + (f" ({first.detail})" if first.state == "unreachable" else "")
                + (f"; the last good data stands for {kept}" if kept else "")
            )
