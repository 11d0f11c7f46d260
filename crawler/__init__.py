"""The Scrapy project, and the pure modules that it and the analysis share."""
