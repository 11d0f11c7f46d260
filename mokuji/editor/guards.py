"""Only the editor's own page, on this machine, may use the server."""

from flask import Flask, Response, abort, request

LOOPBACK = "127.0.0.1"

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
}


def guard(app: Flask) -> None:
    app.before_request(_refuse_strangers)
    app.after_request(_add_headers)


def _refuse_strangers() -> None:
    # Another site's name can be made to resolve to loopback, but it then stands in Host.
    host, port = request.headers.get("Host", "").lower(), request.environ["SERVER_PORT"]
    if host not in {f"{LOOPBACK}:{port}", f"localhost:{port}"}:
        abort(403, f"the editor answers only at http://{LOOPBACK}:{port}/")
    # A link from elsewhere may open the page, which holds no data and changes nothing.
    opens_the_page = request.path == "/" and request.headers.get("Sec-Fetch-Dest") == "document"
    from_elsewhere = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin") and not opens_the_page
    if from_elsewhere or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        abort(403, "the editor refuses requests from other origins")
    if request.method == "POST" and not request.is_json:  # no form can send JSON
        abort(415, "the editor takes JSON only")


def _add_headers(response: Response) -> Response:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    response.headers["Cache-Control"] = "no-store"
    return response
