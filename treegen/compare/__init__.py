"""Strategies side by side on one game: who takes part, their times, the table and the chart."""

DEFAULT_TIME_LIMIT = 60
"""Seconds for each build. It stands here so that `--help` can show it without loading the search."""
