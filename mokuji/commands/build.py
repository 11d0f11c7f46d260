"""`mokuji build` is `python -m analysis.build`."""

from analysis.build import command

__all__ = ["command"]
