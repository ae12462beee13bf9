"""Alphabets, users' word lists and the bundled ones."""
