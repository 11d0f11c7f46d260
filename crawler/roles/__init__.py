"""Anchor roles (Ohtsuka and Yoshioka)."""
