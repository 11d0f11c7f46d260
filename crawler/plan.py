"""From the sites that a user names to the jobs that crawl them."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from crawler.errors import MokujiError, UsageError
from crawler.known import KnownSite, ids_by_folder, known_sites
from crawler.options import Options, parse_options
from crawler.scope import Scope, bare
from crawler.store.records import Settings
from crawler.urls import has_scheme, typed_url


class Job(Struct):
    """One site to crawl. What is not given is taken from its store, once that is locked."""

    id: str
    name: str
    host: str
    start: str = ""  # empty for a recrawl with the remembered options
    scheme_guessed: bool = False
    given: dict[str, Any] = {}
    model_copy: str = ""  # on a worker, where the file that the option names has been put
    renders: bool = False  # known before the store is opened, since the browser starts with the process

    def settings(self, remembered: Settings | None) -> Settings:
        if not self.start:
            if remembered is None:
                raise MokujiError("it has been removed")
            return remembered.changed(options=remembered.options.with_given(self.given))
        options = (remembered.options.lasting() if remembered else Options()).with_given(self.given)
        scope = Scope.around(self.start)
        if remembered and (self.scheme_guessed or bare(scope.base) != bare(remembered.scope.base)):
            return remembered.changed(options=options, start=remembered.scope.key(self.start) or "/")
        return Settings(
            id=self.id,
            scope=remembered.scope.moved_to(scope.base) if remembered else scope,
            start=scope.key(self.start) or "/",
            options=options,
            scheme_guessed=self.scheme_guessed,
            soft_404s=remembered is not None and remembered.soft_404s,
        )


def recrawl_job(site: KnownSite, given: Mapping[str, Any]) -> Job:
    host = site.settings.scope.host if site.settings else ""
    return Job(site.id, site.name, host, given=dict(given), renders=_renders(site, given))


def _renders(site: KnownSite | None, given: Mapping[str, Any]) -> bool:
    return bool(given.get("render", site and site.settings and site.settings.options.render))


def plan(output: Path, starts: Sequence[tuple[str, str]], given: Mapping[str, Any]) -> list[Job]:
    """A job for each (start URL as typed, name or ""). A site listed twice is crawled once."""
    known = known_sites(output)
    ids = ids_by_folder(known)
    by_id = {site.id: site for site in known}
    jobs: dict[str, Job] = {}
    for typed, name in starts:
        start = typed_url(typed)
        scope = Scope.around(start)
        site_id = ids.get(bare(scope.base)) or scope.new_id()
        options = {**given, **(parse_options({"name": name}) if name else {})}
        site = by_id.get(site_id)
        name = options.get("name") or (site.name if site else scope.name)
        job = Job(site_id, name, scope.host, start, not has_scheme(typed), options, renders=_renders(site, options))
        jobs.setdefault(site_id, job)
    owners = {site.name: site.id for site in known if site.id not in jobs}
    for job in jobs.values():
        if owners.setdefault(job.name, job.id) != job.id:
            raise UsageError(f"two sites would be named {job.name!r}; give each a name of its own")
    return list(jobs.values())
