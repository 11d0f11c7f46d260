"""Roles, then pairs, then the store. Each drafts what it can as a page arrives, and settles the rest at the end."""

from crawler.items import Item, PageItem
from crawler.pairs import draft_pairs, settle_pairs


class RolePipeline:
    """The anchor paper's eight roles."""

    def process_item(self, item: Item) -> Item:
        if isinstance(item, PageItem):
            item.role_draft = item.classifier.draft(item.visit.key, item.source.url, item.document.reading)
        elif not item.site.unchanged:
            item.verdicts = item.classifier.settle(item.site)
        return item


class PairPipeline:
    """The directory paper's section 3.1."""

    def process_item(self, item: Item) -> Item:
        if isinstance(item, PageItem):
            item.pair_draft = draft_pairs(item.visit.key, item.document.reading)
        elif not item.site.unchanged:
            item.pairs = settle_pairs(item.site.pages, item.site.aliases, item.site.pair_draft)
        return item


class StorePipeline:
    def process_item(self, item: Item) -> Item:
        if isinstance(item, PageItem):
            item.visit.document = item.store.add_document(item.document, item.source, item.role_draft, item.pair_draft)
            item.store.record(item.visit)
        else:
            item.site.finish(item.verdicts, item.pairs)
        return item
