"""What goes into a kernel and comes out of it."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.search.native import samples
from tests.search.native.samples import Inner, Outer, echo, item
from treegen.search.native import marks

pytestmark = pytest.mark.bounds


@pytest.fixture(params=["this machine's loader", "LLVM"], autouse=True)
def loader(request, monkeypatch):
    if request.param == "LLVM":
        from treegen.search.native import llvm_loader

        monkeypatch.setattr(marks, "load", llvm_loader.load)
    monkeypatch.setattr(marks, "_loaded", marks._loaded.__wrapped__)
    for sample in vars(samples).values():
        if isinstance(sample, marks.Kernel):
            monkeypatch.setattr(sample, "_variants", [])


def test_nested_tuples_of_arrays_reach_routines_that_call_each_other():
    outer = Outer(Inner(10, np.array([1, 2, 3])), np.zeros(1, np.int64))
    assert (samples.scaled_total(outer), outer.calls[0]) == (60, 3)
    assert samples.scaled_total(outer=outer._replace(inner=Inner(2, np.array([4], np.uint8)))) == 8


def test_numbers_and_tuples_come_back_as_they_went_in():
    for value in 2 * [-(2**63), 2**63 - 1, True, 1, 0.5, (1, 2), (1, (False, 3)), (1, 2, 3)]:
        assert repr(echo(value)) == repr(value)
    assert [repr(echo(value)) for value in (np.uint32(2**32 - 1), np.int8(-1), np.True_)] == [
        "4294967295",
        "-1",
        "True",
    ]


def test_a_number_that_does_not_fit_is_refused():
    for value in (2**63, np.uint64(2**63)):
        with pytest.raises(OverflowError):
            echo(value)


def test_each_dtype_is_read_as_itself_by_code_that_is_loaded_once():
    read_only = np.frombuffer(np.array([5, -6]).tobytes(), np.int64)
    for _ in range(2):
        assert [item(np.array([0, -1]).astype(dtype), 1) for dtype in ("i8", "u1", "f8")] == [-1, 255, -1.0]
        assert item(read_only, 1) == -6
    assert len(item._variants) == 4


@pytest.mark.parametrize(
    "wrong",
    [np.arange(4)[::2], np.arange(4)[::-1], np.zeros(17, np.uint8)[1:].view(np.int64), [1, 2], None],
    ids=["strided", "reversed", "unaligned", "list", "none"],
)
def test_what_machine_code_would_misread_is_refused(wrong):
    assert item(np.arange(4), 1) == 1
    with pytest.raises(TypeError, match="A kernel"):
        item(wrong, 1)


def test_a_wrong_number_of_arguments_is_refused():
    assert item(np.arange(4), 1) == 1
    with pytest.raises(TypeError, match="index"):
        item(np.arange(4))


def test_lanes_are_compared_one_by_one():
    assert samples.zeros_among_lanes(np.arange(64, dtype=np.uint8).reshape(1, 64) % 31) == 1 | 1 << 31 | 1 << 62


def test_a_call_keeps_nothing_alive():
    array, number = np.arange(4), 10**15
    item(array, 0), echo(number)
    counts = [sys.getrefcount(each) for each in (array, array.dtype, np.ndarray, number)]
    item(array, 0), echo(number)
    assert [sys.getrefcount(each) for each in (array, array.dtype, np.ndarray, number)] == counts


def test_python_runs_while_a_kernel_does():
    flags = np.zeros(2, np.int64)
    with ThreadPoolExecutor(1) as threads:
        spinning = threads.submit(samples.spin_until_flagged, flags, 0, 1)
        while not (flags[0] or spinning.done()):
            time.sleep(0.001)
        flags[1] = 7
    assert spinning.result() == 7


def test_python_cannot_call_a_routine():
    with pytest.raises(TypeError, match="not a kernel"):
        samples.total(None, 0)
