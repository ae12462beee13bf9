"""Benchmarks, and the scripts that make the bundled lists and the shipped trees."""
