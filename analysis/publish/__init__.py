"""From a finished directory to the page that people read."""
