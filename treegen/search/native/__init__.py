"""Compiling the kernels, keeping their machine code, and calling it. docs/development.md explains how."""
