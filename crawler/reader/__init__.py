"""From HTML to a `Reading`."""
