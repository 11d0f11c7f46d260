"""Talking to a web server: downloads, robots.txt, pace, sitemaps and rendering."""
