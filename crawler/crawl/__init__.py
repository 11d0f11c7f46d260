"""One site's crawl: which addresses to visit, and what their answers mean."""
