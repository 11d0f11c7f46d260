from io import BytesIO

import pytest


@pytest.fixture
def written():
    """The bytes that a writer gives for its arguments."""

    def write(writer, *arguments, **options):
        writer(*arguments, stream := BytesIO(), **options)
        return stream.getvalue()

    return write
