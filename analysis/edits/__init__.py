"""The edits file, and what it does to a draft directory."""
