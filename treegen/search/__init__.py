"""Strategies that turn a game into a tree. The only package that imports numba."""
