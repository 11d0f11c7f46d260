"""One SQLite file for each site."""
