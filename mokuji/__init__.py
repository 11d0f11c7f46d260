"""One topic directory across related web sites."""
