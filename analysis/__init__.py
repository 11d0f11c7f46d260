"""From site stores to a published directory."""
