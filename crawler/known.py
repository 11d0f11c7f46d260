"""The sites that an output folder knows: finding, renaming, moving and removing them."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path

from msgspec import Struct

from crawler.errors import MokujiError, UsageError
from crawler.options import parse_options
from crawler.output import locked
from crawler.report import Report
from crawler.scope import Scope, bare
from crawler.site import SiteInfo
from crawler.store.database import DamagedStore, explained, get_meta, snapshot, store_path, store_paths
from crawler.store.records import Settings
from crawler.store.writer import SiteStore
from crawler.urls import has_scheme, typed_url


class KnownSite(Struct):
    id: str
    settings: Settings | None = None
    info: SiteInfo | None = None  # of the last finished crawl
    report: Report | None = None  # of the last crawl that ended, well or not
    unfinished: bool = False
    damage: str = ""

    @property
    def name(self) -> str:
        return self.settings.name if self.settings else self.id


def site_lock(output: Path, site_id: str) -> AbstractContextManager[None]:
    return locked(store_path(output, site_id).with_suffix(".lock"), "another run is working on it")


def known_sites(output: Path) -> list[KnownSite]:
    return [known_site(path) for path in store_paths(output)]


def known_site(path: Path) -> KnownSite:
    try:
        with snapshot(path) as database:
            if (settings := get_meta(database, "settings", Settings)) is None:
                raise DamagedStore(path, "it has no settings")
            info, report = get_meta(database, "info", SiteInfo), get_meta(database, "report", Report)
            return KnownSite(path.stem, settings, info, report, get_meta(database, "began", str) is not None)
    except MokujiError as error:
        return KnownSite(path.stem, damage=str(error))


def ids_by_folder(known: Sequence[KnownSite]) -> dict[str, str]:
    scopes = [(site.id, site.settings.scope) for site in known if site.settings]
    former = {folder: site_id for site_id, scope in scopes for folder in scope.former}
    return former | {bare(scope.base): site_id for site_id, scope in scopes}


def find(known: Sequence[KnownSite], wanted: str) -> KnownSite:
    """By name, id or address."""
    by_address = None
    with suppress(UsageError):
        by_address = ids_by_folder(known).get(bare(Scope.around(typed_url(wanted)).base))
    matches = [site for site in known if wanted in (site.id, site.name)]
    matches += [site for site in known if site.id == by_address or (site.info and site.info.label == wanted)]
    if not matches:
        raise UsageError(f"no site is known as {wanted!r}; `mokuji sites` lists them")
    return matches[0]


@contextmanager
def _editing(output: Path, site: KnownSite) -> Iterator[Settings]:
    path = store_path(output, site.id)
    with site_lock(output, site.id), explained(path), closing(SiteStore(path)) as store:
        settings = store.get("settings", Settings)
        if settings is None:
            raise DamagedStore(path, "it has no settings")
        yield settings
        store.remember(settings)


def rename(output: Path, wanted: str, name: str) -> None:
    known = known_sites(output)
    site, given = find(known, wanted), {"name": parse_options({"name": name})["name"]}
    if any(other.name == given["name"] for other in known if other is not site):
        raise UsageError(f"another site is already named {name!r}")
    with _editing(output, site) as settings:
        settings.options = settings.options.with_given(given)


def move(output: Path, wanted: str, typed: str) -> None:
    """Give a site a new address. Its id stays, and with it the edits that name its pages."""
    known, start = known_sites(output), typed_url(typed)
    site, scope = find(known, wanted), Scope.around(start)
    if ids_by_folder(known).get(bare(scope.base), site.id) != site.id:
        raise UsageError(f"{scope.base} is already another site; remove that one first")
    with _editing(output, site) as settings:
        settings.scope, settings.start = settings.scope.moved_to(scope.base), scope.key(start) or "/"
        settings.scheme_guessed, settings.slashless = not has_scheme(typed), False


def remove(output: Path, site_id: str) -> None:
    with site_lock(output, site_id):
        delete_store(store_path(output, site_id))


def delete_store(path: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        path.with_name(path.name + suffix).unlink(missing_ok=True)
