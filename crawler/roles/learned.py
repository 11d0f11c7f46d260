"""The default classifier: the cures of the paper's section 4.4."""

from collections.abc import Iterator

import msgspec

from crawler.reading import Reading
from crawler.roles.circumstances import on_page
from crawler.roles.model import Model
from crawler.roles.modelfile import ModelFile
from crawler.roles.usage import SiteUsage
from crawler.roles.verdict import FetchedSite, Verdict

FEATURES_VERSION = 1  # raise it with any change to the features of a text, a page or a site
NO_ANCHOR = Verdict(())


class LearnedClassifier:
    def __init__(self, stored: ModelFile) -> None:
        self.version = f"model-{FEATURES_VERSION}-{stored.digest()}"
        self._model = Model(stored)

    def draft(self, key: str, url: str, reading: Reading) -> bytes:
        of_text = self._model.of_text
        return msgspec.msgpack.encode(on_page(key, reading, [of_text[link.text].leaning for link in reading.links]))

    def circumstances(self, site: FetchedSite) -> Iterator[tuple[str, Reading, list[int]]]:
        usage = SiteUsage(site)
        for key, reading, draft in site.drafts():
            yield key, reading, usage.complete(reading.links, msgspec.msgpack.decode(draft))

    def settle(self, site: FetchedSite) -> Iterator[tuple[str, list[Verdict]]]:
        for key, reading, circumstances in self.circumstances(site):
            judged = self._model.verdicts([link.text for link in reading.links], circumstances)
            links = zip(reading.links, judged, strict=True)
            yield key, [verdict if link.kind == "anchor" else NO_ANCHOR for link, verdict in links]

    def judge_text(self, text: str, target: str = "") -> Verdict:
        """The verdict on a link whose page is not at hand."""
        return self._model.verdict(text, 0)
