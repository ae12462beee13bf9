"""Measure treegen's speed and memory, beside Alex Selby's solver: python -m tools.benchmark --help"""
