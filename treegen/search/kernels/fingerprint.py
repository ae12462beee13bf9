"""A name for a kernel's machine code, which changes with anything that is compiled into it."""

import hashlib
import inspect
import sys
from collections.abc import Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any

import llvmlite
import numba
import numpy as np

_LIBRARIES = {"numba": numba, "llvmlite": llvmlite, "numpy": np}
_SETTINGS = "BOUNDSCHECK", "DEBUGINFO_DEFAULT", "OPT", "SLP_VECTORIZE"


def fingerprint(function: Any, argument_types: tuple[Any, ...], processor: object) -> str:
    facts = [
        sys.implementation.cache_tag,
        [library.__version__ for library in _LIBRARIES.values()],
        [getattr(numba.config, setting) for setting in _SETTINGS],
        processor,
        [_type_facts(kind) for kind in argument_types],
        *_value_facts(function, (), set()),
    ]
    return f"{function.__name__}-{hashlib.sha256(repr(facts).encode()).hexdigest()[:24]}"


def _type_facts(kind: Any) -> object:
    """A named tuple's type prints without the names of its fields."""
    if isinstance(kind, numba.types.BaseNamedTuple):
        return kind.instance_class, kind.fields, [_type_facts(field) for field in kind]
    return str(kind)


def _value_facts(value: Any, names: tuple[str, ...], seen: set[object]) -> Iterator[object]:
    """What numba reads of a value that is used by code which mentions `names`.

    numba compiles in each global's value, so this follows functions and modules to every constant that they reach.
    """
    if isinstance(value, ModuleType):
        if (value, names) not in seen:
            seen.add((value, names))
            yield from _value_facts(_named(vars(value), names), names, seen)
    elif isinstance(value, tuple | list):
        yield type(value), len(value), getattr(value, "_fields", None)
        for item in value:
            yield from _value_facts(item, names, seen)
    elif isinstance(value, np.ndarray):
        yield value.dtype, value.shape, value.tobytes()
    elif isinstance(value, type):
        yield value, getattr(value, "_fields", None), getattr(value, "__members__", None)
    elif callable(value):
        yield from _function_facts(inspect.unwrap(value), seen)
    else:
        yield sorted(map(repr, value)) if isinstance(value, set | frozenset) else value


def _function_facts(function: Any, seen: set[object]) -> Iterator[object]:
    yield getattr(function, "__qualname__", None) or str(function)
    if isinstance(function, FunctionType) and function.__module__.split(".")[0] not in _LIBRARIES:
        if function in seen:
            return
        seen.add(function)
        enclosed = [cell.cell_contents for cell in function.__closure__ or ()]
        for code in _with_nested(function.__code__):
            constants = [constant for constant in code.co_consts if not isinstance(constant, CodeType)]
            used = [constants, enclosed, function.__defaults__, _named(function.__globals__, code.co_names)]
            yield code.co_code, code.co_names
            yield from _value_facts(used, code.co_names, seen)


def _with_nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _with_nested(constant)


def _named(namespace: dict[str, Any], names: tuple[str, ...]) -> list[Any]:
    return [namespace[name] for name in names if name in namespace]
