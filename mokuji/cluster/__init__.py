"""Crawl on a Dask cluster. Stores travel with the tasks, so the machines share no files."""
