"""Dataclasses from parsed JSON, with each value checked against its field's type."""

import dataclasses
import functools
import types
import typing
from collections.abc import Callable
from typing import Any, TypeVar

Record = TypeVar("Record")
_Reader = Callable[[Any], Any]


class WrongShape(ValueError):
    """A value is missing or of another type. The message names the field."""


def from_json(kind: type[Record], value: object) -> Record:
    record: Record = _reader(typing.cast(Any, kind))(value)
    return record


@functools.cache
def _reader(kind: Any) -> _Reader:
    origin, inner = typing.get_origin(kind), [_reader(part) for part in typing.get_args(kind) if part is not ...]
    if dataclasses.is_dataclass(kind):
        return _record_reader(kind)
    if origin is types.UnionType:  # Always `T | None`.
        return lambda value: None if value is None else inner[0](value)
    if origin is tuple:
        return lambda value: tuple(map(inner[0], _expect(list, value)))
    if origin is dict:
        key = _whole_number if typing.get_args(kind)[0] is int else str
        return lambda value: {key(name): inner[1](item) for name, item in _expect(dict, value).items()}
    if kind is float:  # Other JSON writers turn 2.0 into 2.
        return lambda value: float(value) if type(value) is int else _expect(float, value)
    return functools.partial(_expect, kind)


def _record_reader(kind: Any) -> _Reader:
    readers = {name: _reader(hint) for name, hint in typing.get_type_hints(kind).items()}
    required = {field.name for field in dataclasses.fields(kind) if field.default is field.default_factory}

    def read(value: Any) -> Any:
        if missing := required - _expect(dict, value).keys():
            raise WrongShape(f"{min(missing)}: missing")
        fields = {}
        for name in readers.keys() & value.keys():
            try:
                fields[name] = readers[name](value[name])
            except WrongShape as error:
                raise WrongShape(f"{name}: {error}") from None
        return kind(**fields)

    return read


def _expect(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise WrongShape(f"{type(value).__name__} in place of {kind.__name__}")
    return value


def _whole_number(text: str) -> int:
    if not text.isdecimal() or len(text) > 18:
        raise WrongShape("a key that is not a whole number")
    return int(text)
