"""Why a site that answered may still have come out as a single page."""

from crawler.reading import Reading
from crawler.scope import bare
from crawler.store.records import Settings
from crawler.urls import DEFAULT_DOCUMENT, folder_of, is_file, origin_of


def moved_to(home: Reading) -> str:
    """Where a home page sends its readers, if it only refreshes to another site or frames one."""
    if home.redirect:
        return "" if home.redirect.startswith("/") else home.redirect
    away = [link for link in home.links if not link.on_site]
    if any(link.on_site and link.target != "/" for link in home.links):
        return ""
    is_bare_frame = not home.lines and len(away) == 1 and away[0].kind == "frame"
    return next((link.target for link in away if link.kind == "refresh" or is_bare_frame), "")


def advise(settings: Settings, home: Reading | None) -> list[str]:
    if home is None:
        return ["its home page is marked noindex and is left out"]
    onward = {link.target for link in home.links if not is_file(link.target)} - {"/", settings.start}
    if any(target.startswith("/") and DEFAULT_DOCUMENT.sub("", target) != "/" for target in onward):
        return []
    if home.has_scripts and not settings.options.render:
        return ["it looks empty without JavaScript; if scripts make its menus, crawl it with --render (-a render=1)"]
    base = settings.scope.base
    if base != origin_of(base) + "/":
        above = folder_of(base[:-1])
        if sum(bare(target).startswith(bare(above)) for target in onward) > 1:
            return [f"its links all lead out of {base}; to crawl those pages too, start at {above}"]
    return []
