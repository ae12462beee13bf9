"""Strategies that pick each guess without looking ahead."""
