"""The ways to mark a function for compiling. Only a `kernel` can be called from Python.

Its first call gets its machine code, from the cache or else from the compiler, and puts that into this process.
"""

import ctypes
import functools
import inspect
import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast

from treegen.search.native import cache, elf_loader
from treegen.search.native.signatures import ENTRY_SYMBOL, Status, TupleKind, expected_types, kind_of_tuple

if elf_loader.fits_this_machine():
    from treegen.search.native.elf_loader import load, processor
else:
    from treegen.search.native.llvm_loader import load, processor

Function = TypeVar("Function", bound=Callable[..., Any])
Entry = Callable[[tuple[object, ...], tuple[object, ...]], tuple[int, Any]]
"""From the arguments and their expected types to a status and the result: see compiler/entry.py."""

_ENTRY_IN_C = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.py_object, ctypes.py_object)
_one_at_a_time = threading.Lock()


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, with all that it calls, and keep its machine code for later runs.

    It takes numbers, contiguous arrays and tuples of those, and returns None, a number or a tuple of numbers. A named
    tuple that holds arrays comes by reference, so read such a tuple by its fields' names only.
    """
    return cast(Function, Kernel(function))


def routine(function: Function) -> Function:
    """Compile a function that only other compiled code calls."""
    return cast(Function, Marked(function))


def inlined(function: Function) -> Function:
    """Compile a small function into its callers."""
    return cast(Function, Inlined(function))


def instruction(function: Function) -> Function:
    """Declare a function that has no body. compiler/instructions.py emits its code, under the same name."""
    return cast(Function, Instruction(function))


class Marked:
    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        functools.update_wrapper(self, function)

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        raise TypeError(f"Only compiled code can call {self.function.__name__}, since it is not a kernel.")

    def __reduce__(self) -> str:
        """Another process finds it by its name, as it would a plain function."""
        return self.function.__qualname__


class Inlined(Marked):
    pass


class Instruction(Marked):
    pass


class Kernel(Marked):
    """It has machine code for each set of types that it was called with. That code checks the types itself."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._variants: list[tuple[Entry, tuple[object, ...]]] = []

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        if named:
            arguments = inspect.signature(self.function).bind(*arguments, **named).args
        for entry, expected in self._variants:
            status, result = entry(arguments, expected)
            if status == Status.DONE:
                return result
            if status == Status.OUT_OF_BOUNDS:
                raise IndexError(f"an index is out of bounds in {self.function.__name__}")
        inspect.signature(self.function).bind(*arguments)  # It says best what is missing.
        self._variants.append((entry_of(self, kind_of_tuple(arguments)), tuple(expected_types(arguments))))
        return self(*arguments)


def entry_of(kernel: Kernel, signature: TupleKind) -> Entry:
    name = code_name(kernel, signature)
    code = cache.read(name)
    if code is None:
        from treegen.search.native.child import compile_and_save

        code = compile_and_save((kernel, signature, name), name)
    with _one_at_a_time:
        return _loaded(code)


def code_name(kernel: Kernel, signature: TupleKind) -> str:
    return cache.name_for(kernel.function, signature, processor())


@functools.cache
def _loaded(code: bytes) -> Entry:
    return _ENTRY_IN_C(load(code, ENTRY_SYMBOL))
