"""The default method: topics that sites share, found from names, structure, text and a lexicon."""
