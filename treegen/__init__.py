"""Precomputed decision trees for Wordle-like games."""
