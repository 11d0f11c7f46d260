"""Failures that a user is told of in one line, and the exit statuses that go with them."""

from enum import IntEnum


class Exit(IntEnum):
    DONE = 0
    FAILED = 1
    USAGE = 2
    PARTIAL = 3
    LOCKED = 4


class MokujiError(Exception):
    """Its message names the cause and, where there is one, the cure."""

    status = Exit.FAILED


class UsageError(MokujiError):
    status = Exit.USAGE


class LockedError(MokujiError):
    status = Exit.LOCKED
