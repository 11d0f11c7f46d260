"""The editor's view of an output folder. The files are the only state, so builds, hand edits and tabs all agree."""

import gc
import hashlib
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from analysis.edits.apply import Editable
from analysis.edits.layout import Layout
from analysis.edits.model import Edits, Problem
from analysis.edits.read import MAX_BYTES, TOO_LARGE, edits_path, edits_text, understand
from analysis.edits.syntax import Mistake, Value, parse
from analysis.edits.write import Conflict, Step, revise, save_text, splice
from analysis.state import DRAFT, load_draft
from crawler.errors import MokujiError, UsageError
from crawler.output import locked

LOCK_WAIT = 20  # seconds


@dataclass(eq=False)
class Snapshot:
    text: str
    document: Value | None
    edits: Edits
    layout: Layout


class Inapplicable(Conflict):
    """A change was refused, since it would not apply, or would stop another edit from applying."""

    def __init__(self, problem: Problem, own: bool) -> None:
        super().__init__(str(problem))
        self.problem = problem
        self.own = own


class Workspace:
    def __init__(self, output: Path) -> None:
        self.output = output
        self._lock = threading.RLock()
        self._draft_stamp = _stamp(output / DRAFT)
        self._editable = _load(output)
        self._snapshot: Snapshot | None = None

    def revision(self) -> str:
        """Changes whenever a build or anyone's edit does."""
        stamps = _stamp(self.output / DRAFT) + _stamp(edits_path(self.output))
        return hashlib.sha256(stamps.encode()).hexdigest()[:16]

    @contextmanager
    def current(self) -> Iterator[Snapshot]:
        """Raises MokujiError while the edits file has a mistake."""
        with self._lock:
            if (stamp := _stamp(self.output / DRAFT)) != self._draft_stamp:
                self._editable = _load(self.output)
                self._draft_stamp, self._snapshot = stamp, None
            text = edits_text(self.output)
            if self._snapshot is None or self._snapshot.text != text:
                try:
                    self._snapshot = self._take(text)
                except Mistake as mistake:
                    raise MokujiError(f"{edits_path(self.output)}, {mistake}") from None
            yield self._snapshot

    def change(self, steps: list[Step], undoing: bool = False) -> list[Step]:
        """Save all the steps or none. Returns the steps that undo them."""
        refusal = "another editor is saving; try again"
        with self._lock, locked(self.output / "state" / "edits.lock", refusal, LOCK_WAIT):
            while True:
                with self.current() as before:
                    after, inverse = self._changed(before, steps)
                _check(before, after, steps, undoing)
                if edits_text(self.output) == before.text:  # a text editor takes no lock
                    break
            save_text(self.output, after.text)
            self._snapshot = after
            return inverse

    def _changed(self, before: Snapshot, steps: list[Step]) -> tuple[Snapshot, list[Step]]:
        sections, inverse = revise(before.edits.items, steps)
        text, document = before.text, before.document
        try:
            for section, slots in sections.items():
                text = splice(text, document, section, slots)
                document = parse(text)
            edits = understand(document, text)
        except Mistake as mistake:
            raise UsageError(mistake.cause) from None
        if len(text.encode()) + text.count("\n") > MAX_BYTES:  # with room for CRLF
            raise UsageError(f"{edits_path(self.output)} would be {TOO_LARGE}")
        if edits.items != before.edits.items | {name: [item for _, item in slots] for name, slots in sections.items()}:
            raise UsageError(f"this change cannot be written into {edits_path(self.output)}; make it there by hand")
        return Snapshot(text, document, edits, self._editable.lay_out(edits)), inverse

    def _take(self, text: str) -> Snapshot:
        document = parse(text)
        edits = understand(document, text)
        return Snapshot(text, document, edits, self._editable.lay_out(edits))


def _load(output: Path) -> Editable:
    """A large draft is frozen, or the collector would walk all of it during one edit in a few."""
    gc.unfreeze()
    editable = Editable(load_draft(output), output)
    gc.collect()
    gc.freeze()
    return editable


def _check(before: Snapshot, after: Snapshot, steps: list[Step], undoing: bool) -> None:
    """A new edit must apply. An undo may bring back one that does not, but must leave all others applying."""
    known = Counter(map(_identity, before.layout.arrangement.problems))
    for problem in after.layout.arrangement.problems:
        known[_identity(problem)] -= 1
        if known[_identity(problem)] < 0:
            item = after.edits.items[problem.edit.section][problem.edit.index]
            own = any(step.insert == item for step in steps)
            if own != undoing:
                raise Inapplicable(problem, own)


def _identity(problem: Problem) -> tuple[str, ...]:
    return problem.edit.section, problem.edit.verb, problem.edit.subject, problem.edit.target


def _stamp(path: Path) -> str:
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_ino}:{status.st_mtime_ns}:{status.st_size};"
