"""The directory as plain folders of links, which is all that Markdown, bookmarks and OPML can hold."""

from typing import NamedTuple

from analysis.directory import Directory, Entry, Node
from analysis.publish.compare import site_labels
from analysis.publish.inert import inert_text, web_url
from analysis.publish.wording import directory_title

UNNAMED = "—"


class Link(NamedTuple):
    title: str
    url: str
    site: str  # empty where the title says it already

    @property
    def name(self) -> str:
        """Every site has a page called "Access"."""
        return f"{self.title} — {self.site}" if self.site else self.title


class Folder(NamedTuple):
    label: str
    links: list[Link]
    folders: list["Folder"]


def outline(directory: Directory) -> Folder:
    """One folder, named by the directory's title. Its text is inert, and its addresses are http(s)."""
    labels = site_labels(directory.sites)

    def link(entry: Entry, url: str) -> Link:
        title = inert_text(entry.title).strip() or url
        site = inert_text(labels.get(entry.site_id, entry.site)).strip()
        return Link(title, url, "" if site in title else site)

    def folder(node: Node) -> Folder:
        links = [link(entry, url) for entry in node.pages if (url := web_url(entry.url))]
        return Folder(inert_text(node.label).strip() or UNNAMED, links, [folder(child) for child in node.children])

    roots, title = [folder(root) for root in directory.roots], directory_title(directory)
    return roots[0]._replace(label=title) if len(roots) == 1 else Folder(title, [], roots)
