"""Compiled loops. Python validates and allocates; kernels only loop."""
