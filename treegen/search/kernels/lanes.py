"""Lanes: 64 small unsigned integers that a kernel handles as one value, one lane for each guess of a block.

They compile to LLVM's portable vectors, and so to AVX2, NEON or whatever the machine has, without relying on
the auto-vectoriser. `+ - & | << >>` work lane by lane and wrap. `== != >` give masks: all ones where true, which
is -1, so subtracting a mask counts.
"""

from typing import Any

from treegen.search.native.marks import instruction

LANES = 64
CACHE_LINE = 64
"""In bytes."""

Lanes = Any
Array = Any
"""A numpy array inside a kernel, where numba checks the types that mypy cannot."""


@instruction
def load(array: Array, row: int, column: int) -> Lanes:
    """`array[row, column : column + LANES]`"""


@instruction
def store(array: Array, row: int, column: int, lanes: Lanes) -> None:
    """`array[row, column : column + LANES] = lanes`"""


@instruction
def prefetch(array: Array, row: int, column: int) -> None:
    """Start bringing the lanes after next, past `array[row, column]`, into the processor's cache."""


@instruction
def like(array: Array, value: Lanes | int) -> Lanes:
    """Lanes as wide as `array`'s items, from other lanes or from one number for all."""


@instruction
def lane_bits(array: Array) -> Any:
    """The width of `array`'s items, as a constant. `itemsize` is only known at run time, which makes shifts slow."""


@instruction
def chosen(mask: Lanes) -> Any:
    """A mask as a 64-bit number, lane 0 in the lowest bit."""


@instruction
def lowest_bit(bits: int) -> Any:
    """The position of a number's lowest set bit."""


@instruction
def count_bits(bits: Lanes | int) -> Any:
    """How many bits are set, in a number or in each lane."""
