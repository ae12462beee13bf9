"""The C function through which Python calls a kernel: `entry(arguments, expected_types)` gives `(status, result)`.

It takes two Python tuples and reads them itself, which is many times faster than taking them apart in Python. It runs
the kernel only if every argument is of the kind that it was compiled for, and releases the GIL meanwhile.
"""

import itertools
from typing import Any

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils

from treegen.search.native.compiler.translator import Reference, context, holds_arrays, object_file, translate
from treegen.search.native.marks import Kernel
from treegen.search.native.signatures import ENTRY_SYMBOL, ArrayKind, Kind, Status, TupleKind

_OBJECT = cgutils.voidptr_t
_INT, _SIZES = cgutils.int32_t, cgutils.intp_t.as_pointer()
_NUMBERS: dict[Kind, Any] = {bool: types.boolean, int: types.int64, float: types.float64}
_COMPARISON, _EQUAL = ir.FunctionType(_INT, [_OBJECT, _OBJECT, _INT]), _INT(2)  # CPython's Py_EQ.

# numpy's PyArrayObject and its flags, which its C interface keeps the same in every version.
_ARRAY_FIELDS = {
    "header": ir.ArrayType(cgutils.int8_t, object.__basicsize__),
    "data": cgutils.voidptr_t,
    "dimensions": _INT,
    "shape": _SIZES,
    "strides": _SIZES,
    "base": _OBJECT,
    "dtype": _OBJECT,
    "flags": _INT,
}
_CONTIGUOUS, _ALIGNED, _WRITABLE = 0x1, 0x100, 0x400


def machine_code(kernel: Kernel, signature: TupleKind) -> bytes:
    parameters = tuple(Reference(each) if holds_arrays(each) else each for each in _numba_type(signature))
    description = translate(kernel, parameters)
    entry = _Entry()
    with context.push_code_library(context.codegen().create_library(ENTRY_SYMBOL)):  # numba's conversions need one.
        entry.call(description, entry.read_items(signature, entry.function.args[0]), _numba_type(signature))
    return object_file(entry.function)


def _numba_type(kind: Kind) -> Any:
    if isinstance(kind, ArrayKind):
        return types.Array(numba.from_dtype(kind.dtype), kind.dimensions, "C", readonly=not kind.writable)
    if isinstance(kind, TupleKind):
        return types.BaseTuple.from_types(list(map(_numba_type, kind.items)), kind.tuple_class)
    return _NUMBERS[kind]


class _Entry:
    """Each method adds to the function's code."""

    def __init__(self) -> None:
        function_type = ir.FunctionType(_OBJECT, [_OBJECT, _OBJECT])
        self.function = ir.Function(context.create_module(ENTRY_SYMBOL), function_type, ENTRY_SYMBOL)
        self._builder = ir.IRBuilder(self.function.append_basic_block())
        self._python = context.get_python_api(self._builder)
        self._places = itertools.count()
        self._other_types = self.function.append_basic_block()
        with self._builder.goto_block(self._other_types):
            self._finish(Status.OTHER_TYPES)

    def read_items(self, kind: TupleKind, source: Any) -> list[Any]:
        self._require_next_class(source)
        self._require_equal(self._python.tuple_size(source), cgutils.intp_t(len(kind.items)))
        return [self._read(item, self._python.tuple_getitem(source, index)) for index, item in enumerate(kind.items)]

    def call(self, kernel: Any, values: list[Any], value_types: Any) -> None:
        builder, python = self._builder, self._python
        with cgutils.if_unlikely(builder, python.c_api_error()):  # A number did not fit in 64 bits.
            builder.ret(_OBJECT(None))
        arguments = [context.cast(builder, *each) for each in zip(values, value_types, kernel.argtypes, strict=True)]
        function = context.declare_function(builder.module, kernel)
        thread = python.save_thread()
        status, result = context.call_conv.call_function(builder, function, kernel.restype, kernel.argtypes, arguments)
        python.restore_thread(thread)
        with cgutils.if_unlikely(builder, status.is_error):
            self._finish(Status.OUT_OF_BOUNDS)
        self._finish(Status.DONE, kernel.restype, result)

    def _read(self, kind: Kind, source: Any) -> Any:
        if isinstance(kind, TupleKind):
            return context.make_tuple(self._builder, _numba_type(kind), self.read_items(kind, source))
        self._require_next_class(source)
        if isinstance(kind, ArrayKind):
            return self._read_array(kind, source)
        return self._python.to_native_value(_numba_type(kind), source).value

    def _read_array(self, kind: ArrayKind, source: Any) -> Any:
        builder = self._builder
        pointer = builder.bitcast(source, ir.LiteralStructType(_ARRAY_FIELDS.values()).as_pointer())

        def field(name: str) -> Any:
            return builder.load(cgutils.gep_inbounds(builder, pointer, 0, list(_ARRAY_FIELDS).index(name)))

        def sizes(name: str) -> list[Any]:
            return [builder.load(cgutils.gep(builder, field(name), axis)) for axis in range(kind.dimensions)]

        flags = _CONTIGUOUS | _ALIGNED | (_WRITABLE if kind.writable else 0)
        self._require_equal(builder.and_(field("flags"), _INT(flags)), _INT(flags))
        self._require_equal(field("dimensions"), _INT(kind.dimensions))
        compare = cgutils.get_or_insert_function(builder.module, _COMPARISON, "PyObject_RichCompareBool")
        self._require_equal(builder.call(compare, [field("dtype"), self._next_expected(), _EQUAL]), _INT(1))
        array = context.make_array(_numba_type(kind))(context, builder)
        data = builder.bitcast(field("data"), array.data.type)
        shape, strides = sizes("shape"), sizes("strides")
        context.populate_array(
            array, data=data, shape=shape, strides=strides, itemsize=kind.dtype.itemsize, meminfo=None
        )
        return array._getvalue()

    def _next_expected(self) -> Any:
        return self._python.tuple_getitem(self.function.args[1], next(self._places))

    def _require_next_class(self, source: Any) -> None:
        found = self._python.object_type(source)
        self._python.decref(found)  # `source` keeps it alive.
        self._require_equal(found, self._next_expected())

    def _require_equal(self, found: Any, wanted: Any) -> None:
        equal = self.function.append_basic_block()
        self._builder.cbranch(self._builder.icmp_unsigned("==", found, wanted), equal, self._other_types)
        self._builder.position_at_end(equal)

    def _finish(self, status: int, result_type: Any = types.none, result: Any = None) -> None:
        pair_type = types.Tuple([types.int64, result_type])
        result = context.get_dummy_value() if result is None else result
        pair = context.make_tuple(self._builder, pair_type, [context.get_constant(types.int64, status), result])
        self._builder.ret(self._python.from_native_value(pair_type, pair))
