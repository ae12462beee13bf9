"""The search's inner loops, which are compiled. Read state.py first, and then exact.py.

The pruning rules are in floors.py, candidates.py, safety.py and cores.py. Most of the time is spent in parts.py.
"""
