"""Send sites to a cluster, and take their stores back."""

import logging
import time
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from crawler.descriptors import allow_descriptors
from crawler.errors import MokujiError, UsageError
from crawler.known import known_site, site_lock
from crawler.output import replace_file
from crawler.plan import Job
from crawler.report import Report
from crawler.roles.choose import classifier
from crawler.store.copies import copy_of, restore
from crawler.store.database import store_path
from crawler.web.pace import Pace
from mokuji.cluster.bundle import SITES_PER_BUNDLE, Bundle, group

if TYPE_CHECKING:
    from distributed import Client

CONNECT_SECONDS = 10
SECONDS_WITHOUT_WORKERS = 60


def crawl_on_cluster(jobs: Sequence[Job], reports: Mapping[str, Report], output: Path, address: str) -> None:
    """Only as many bundles are under way as the cluster has threads, so memory here does not grow with the sites."""
    with _connected(address) as client, closing(Pace(output)) as pace, ExitStack() as held:
        from distributed import wait

        from mokuji.cluster.task import crawl_bundle

        waiting = deque(group(jobs, _threads(client)))
        under_way: dict[Any, _Trip] = {}
        while waiting or under_way:
            threads = _threads(client)
            room = allow_descriptors((threads + 4) * SITES_PER_BUNDLE) // SITES_PER_BUNDLE - 2
            while waiting and len(under_way) < max(1, min(threads, room)):
                trip = held.enter_context(_Trip(output, reports, pace))
                under_way[client.submit(crawl_bundle, trip.pack(waiting.popleft()), pure=False)] = trip
            with suppress(TimeoutError):
                wait(list(under_way), timeout=5, return_when="FIRST_COMPLETED")  # type: ignore[no-untyped-call]
            for future in [future for future in under_way if future.done()]:
                with under_way.pop(future) as trip:
                    trip.unpack(future)


class _Trip(ExitStack):
    """A bundle's sites stay locked here until they are back."""

    def __init__(self, output: Path, reports: Mapping[str, Report], pace: Pace) -> None:
        super().__init__()
        self._output, self._reports, self._pace = output, reports, pace
        self._jobs: list[Job] = []

    def pack(self, jobs: Sequence[Job]) -> bytes:
        bundle = Bundle(version("mokuji"), self._jobs)
        for job in jobs:
            with self._reporting(job):
                self.enter_context(site_lock(self._output, job.id))
                path = store_path(self._output, job.id)
                if path.exists():
                    bundle.stores[job.id] = copy_of(path)
                options = job.settings(known_site(path).settings).options
                if options.model:
                    classifier(options.roles or None, options.model)  # so that a bad file is explained here
                    bundle.models[job.id] = Path(options.model).read_bytes()
                bundle.pauses[job.host] = self._pace.wait_for(job.host)
                bundle.jobs.append(job)
        return msgspec.msgpack.encode(bundle)

    def unpack(self, future: Any) -> None:
        try:
            result = msgspec.msgpack.decode(future.result(), type=Bundle)
        except Exception as error:  # whatever a worker raised, or Dask on its behalf
            for job in self._jobs:
                self._reports[job.id].fail(f"the cluster could not crawl it: {str(error) or type(error).__name__}")
            return
        for job in self._jobs:
            with self._reporting(job):
                if job.id in result.stores:
                    restore(store_path(self._output, job.id), result.stores[job.id])
                self._pace.pause(job.host, result.pauses[job.host])
                for field, value in msgspec.structs.asdict(result.reports[job.id]).items():
                    setattr(self._reports[job.id], field, value)
        for name, content in result.descriptions.items():
            replace_file(self._output / "state" / "descriptions" / Path(name).name, content)

    @contextmanager
    def _reporting(self, job: Job) -> Iterator[None]:
        try:
            yield
        except MokujiError as error:
            self._reports[job.id].fail(str(error), error.status)
        except OSError as error:
            self._reports[job.id].fail(str(error))


@contextmanager
def _connected(address: str) -> Iterator["Client"]:
    try:
        import dask.config
        from distributed import Client
    except ImportError:
        raise UsageError(
            "--scheduler needs the cluster extra: run `pip install '.[cluster]'` in Mokuji's folder"
        ) from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        # Stores are large by design; Dask would warn of each.
        dask.config.set({"distributed.admin.large-graph-warning-threshold": "1TB"})
        client = Client(address, timeout=CONNECT_SECONDS)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise MokujiError(f"no Dask scheduler answers at {address} ({error})") from None
    with client:
        yield client


def _threads(client: "Client") -> int:
    """Waits a while for a worker, so that one may restart."""
    for _ in range(SECONDS_WITHOUT_WORKERS):
        try:
            threads: int = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        except Exception as error:  # Dask has no one class for a lost connection
            raise MokujiError(f"the Dask scheduler was lost ({error}); the sites that came back are stored") from None
        if threads:
            return threads
        time.sleep(1)
    raise MokujiError("the Dask cluster has no workers; start one with `dask worker ADDRESS`")
