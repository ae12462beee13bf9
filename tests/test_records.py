from dataclasses import dataclass, field

import pytest

from treegen.records import WrongShape, from_json


@dataclass
class Inner:
    average: float


@dataclass
class Outer:
    inner: Inner | None
    words: tuple[str, ...] = ()
    counts: dict[int, int] = field(default_factory=dict)


def test_values_take_their_fields_types():
    record = from_json(Outer, {"inner": {"average": 2}, "words": ["ab"], "counts": {"3": 4}})
    assert record == Outer(Inner(2.0), ("ab",), {3: 4})
    assert type(record.inner.average) is float


def test_only_fields_with_a_default_may_be_missing():
    assert from_json(Outer, {"inner": None}) == Outer(None)
    with pytest.raises(WrongShape, match=r"^inner: average: missing$"):
        from_json(Outer, {"inner": {}})


def test_a_wrong_type_is_named_with_its_field():
    with pytest.raises(WrongShape, match=r"^words: int in place of str$"):
        from_json(Outer, {"inner": None, "words": [1]})
