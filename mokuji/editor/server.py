"""Running the editor on loopback."""

import logging
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from waitress.server import create_server

from crawler.errors import MokujiError
from mokuji.editor.app import MAX_REQUEST, create_app
from mokuji.editor.guards import LOOPBACK
from mokuji.editor.publisher import Publisher
from mokuji.editor.workspace import Workspace

USUAL_PORT = 8692


class Editor(NamedTuple):
    url: str
    run: Callable[[], None]  # serves until interrupted


@contextmanager
def open_editor(output: Path, port: int | None) -> Iterator[Editor]:
    """On leaving, whatever has been saved is published."""
    workspace = Workspace(output)
    with _listen(port) as listener:
        publisher = Publisher(output)
        publisher.request()  # the file may have been changed by hand since the last build
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns whenever a request has to wait
        server = create_server(
            create_app(workspace, publisher), sockets=[listener], threads=6, max_request_body_size=MAX_REQUEST
        )
        try:
            yield Editor(f"http://{LOOPBACK}:{listener.getsockname()[1]}/", server.run)
        finally:
            server.close()
            publisher.close()
    if publisher.error:
        raise MokujiError(f"the edits are saved but not published: {publisher.error}")


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError:
        if port is None:
            return _listen(0)
        raise MokujiError(f"port {port} is in use or not allowed; choose another, or leave --port out") from None
