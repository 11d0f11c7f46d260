"""Small directories, written out in a test."""

from analysis.directory import Directory, Entry, Node, Site, walk


def page(name, title=None):
    """`a/news` is the page /news of site a."""
    site, _, path = name.partition("/")
    url = f"https://{site}.example/{path}"
    return Entry(url=url, site=f"{site}.example", title=title or f"Title of {name}", site_id=site, key=f"/{path}")


def topic(label, pages="", *children, **fields):
    entries = [page(name) for name in pages.split()] if isinstance(pages, str) else pages
    return Node(label=label, pages=entries, children=list(children), **fields)


def directory(*topics, sites="abc", method="topics", unfiled=""):
    """One tree, whose root holds the home pages."""
    root = topic("Top", " ".join(f"{site}/" for site in sites), *topics, id="top")
    listed = [
        Site(
            id=s,
            name=f"{s}.example",
            label=s.upper(),
            url=f"https://{s}.example/",
            crawled="2026-04-01T00:00:00Z",
            pages=1,
            roles={},
        )
        for s in sites
    ]
    built = Directory(method=method, built="2026-04-01T00:00:00Z", language="en", sites=listed, roots=[root])
    for entry in map(page, unfiled.split()):
        built.unfiled.setdefault(entry.site_id, []).append(entry)
    return built


def ids_by_label(built):
    return {node.label: node.id for node, _ in walk(built.roots)}
