"""From a position to a tree. Start at plan.py, which takes a request and returns its result."""
