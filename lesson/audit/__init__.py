"""Audit a split of your own table."""
