"""The editor's routes."""

import mimetypes
import tomllib
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from flask import Flask, Response, abort, request, send_from_directory
from werkzeug.exceptions import HTTPException

import analysis.publish
from analysis.edits.model import Category
from analysis.edits.outline import read_outline, steps_to
from analysis.edits.read import edits_path
from analysis.edits.write import Conflict, Step
from crawler.errors import MokujiError, UsageError
from mokuji.editor import page_lists
from mokuji.editor.guards import guard
from mokuji.editor.overview import overview, problem_json
from mokuji.editor.publisher import Publisher
from mokuji.editor.workspace import Inapplicable, Workspace

Body = TypeVar("Body")

STATIC = Path(__file__).with_name("static")
SHARED = Path(analysis.publish.__file__).with_name("assets")
PUBLISHED = ("index.html", "directory.json", "feed.atom")
MAX_REQUEST = 20_000_000  # bytes
MAX_STEPS = 20_000


class Change(msgspec.Struct):
    steps: Annotated[list[Step], msgspec.Meta(min_length=1, max_length=MAX_STEPS)]
    undoing: bool = False


class Outline(msgspec.Struct):
    """With the categories from which the text started, so that what others have added meanwhile is kept."""

    text: str
    categories: list[Category]
    items: list[Any]


def create_app(workspace: Workspace, publisher: Publisher) -> Flask:
    mimetypes.add_type("text/javascript", ".js")  # Windows may have it as plain text, which no browser runs
    app = Flask(__name__, static_folder=STATIC)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST
    guard(app)
    _serve_files(app, workspace, publisher)
    _serve_data(app, workspace, publisher)
    for failure in (MokujiError, OSError, HTTPException):
        app.register_error_handler(failure, _refusal)
    return app


def _serve_files(app: Flask, workspace: Workspace, publisher: Publisher) -> None:
    @app.get("/")
    def page() -> Response:
        return send_from_directory(STATIC, "index.html")

    @app.get("/shared/<name>")
    def shared(name: str) -> Response:
        return send_from_directory(SHARED, name)

    @app.get("/wording/<any(en, ja):language>")
    def wording(language: str) -> Response:
        return _json(tomllib.loads((STATIC / f"{language}.toml").read_text(encoding="utf-8")))

    @app.get("/published/<name>")
    def published(name: str) -> Response:
        if name not in PUBLISHED:
            abort(404)
        publisher.wait()
        response = send_from_directory(workspace.output, name)
        response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"  # the page brings the rest of its own
        return response


def _serve_data(app: Flask, workspace: Workspace, publisher: Publisher) -> None:
    seen = workspace.revision()

    @app.get("/api/status")
    def status() -> Response:
        nonlocal seen
        if (revision := workspace.revision()) != seen:  # by hand, perhaps
            seen = revision
            publisher.request()
        return _json({"revision": revision, "publishing": publisher.pending, "failure": publisher.error})

    @app.get("/api/overview")
    def whole() -> Response:
        revision = workspace.revision()  # first, so that a change meanwhile is noticed at the next look
        with workspace.current() as snapshot:
            extra = {"revision": revision, "file": str(edits_path(workspace.output))}
            return _json(overview(snapshot, workspace.output) | extra)

    @app.get("/api/pages/<any(topic, search, pattern, unfiled, hidden, held, uncertain):kind>")
    def pages(kind: str) -> Response:
        of, site = request.args.get("of", ""), request.args.get("site", "")
        limit, japanese = request.args.get("limit", 100, type=int), request.args.get("language") == "ja"
        with workspace.current() as snapshot:
            listed = page_lists.pages(snapshot, kind, of, site)
            rows = [page_lists.row(snapshot, page, japanese) for page in listed[:limit]]
            return _json({"total": len(listed), "rows": rows})

    @app.post("/api/outline")
    def outline() -> Response:
        """The steps that would save it."""
        typed = _body(Outline)
        return _json(steps_to(read_outline(typed.text), typed.categories, typed.items))

    @app.post("/api/change")
    def change() -> Response:
        nonlocal seen
        wanted = _body(Change)
        inverse = workspace.change(wanted.steps, wanted.undoing)
        seen = workspace.revision()
        publisher.request()
        return _json({"inverse": inverse})


def _body(kind: type[Body]) -> Body:
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise UsageError(f"the request cannot be read: {error}") from None


def _refusal(error: Exception) -> Response:
    body: dict[str, Any] = {"error": str(error)}
    if isinstance(error, HTTPException):
        return _json({"error": error.description}, error.code or 500)
    if isinstance(error, Conflict):
        body["conflict"] = problem_json(error.problem) | {"own": error.own} if isinstance(error, Inapplicable) else {}
    return _json(body, 400 if isinstance(error, UsageError) else 409)


def _json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")
