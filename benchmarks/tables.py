from collections.abc import Iterable, Sequence


def table(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    """In Markdown, as the docs show it."""
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in [headings, ["---"] * len(headings), *rows])
