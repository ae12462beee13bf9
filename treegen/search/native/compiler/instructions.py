"""The code of the instructions and the operators that kernels/lanes.py declares."""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from treegen.search.kernels.lanes import CACHE_LINE, LANES


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int) -> None:
        self.bits = bits
        super().__init__(f"Lanes{bits}")


def _vector(bits: int) -> Any:
    return ir.VectorType(ir.IntType(bits), LANES)


register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _vector(kind.bits)))


def _instruction(definition: Callable[..., Any]) -> Callable[..., Any]:
    """`definition` maps the arguments' types to a signature and a function that emits its code."""
    compiled: Callable[..., Any] = intrinsic(definition)
    return compiled


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    kind = signature.args[0]
    array = context.make_array(kind)(context, builder, arguments[0])
    row, column = (context.cast(builder, arguments[i], signature.args[i], types.intp) for i in (1, 2))
    last = builder.add(column, column.type(LANES - 1))
    cgutils.get_item_pointer(context, builder, kind, array, [row, last], boundscheck=context.enable_boundscheck)
    pointer = cgutils.get_item_pointer(context, builder, kind, array, [row, column])
    return builder.bitcast(pointer, _vector(kind.dtype.bitwidth).as_pointer())


def _resized(builder: Any, value: Any, bits: int, wanted: Any, wanted_bits: int) -> Any:
    return value if bits == wanted_bits else (builder.zext if bits < wanted_bits else builder.trunc)(value, wanted)


@_instruction
def load(typing: Any, array: Any, row: Any, column: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=1)

    return _LanesType(array.dtype.bitwidth)(array, row, column), emit


@_instruction
def store(typing: Any, array: Any, row: Any, column: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        bits = array.dtype.bitwidth
        value = _resized(builder, arguments[3], lanes.bits, _vector(bits), bits)
        builder.store(value, _address(context, builder, signature, arguments), align=1)

    return types.none(array, row, column, lanes), emit


@_instruction
def prefetch(typing: Any, array: Any, row: Any, column: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        number = ir.IntType(32)
        ahead = builder.gep(_address(context, builder, signature, arguments), [number(2)])
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, number, number, number])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        for offset in range(0, LANES * array.dtype.bitwidth // 8, CACHE_LINE):
            line = builder.gep(builder.bitcast(ahead, cgutils.voidptr_t), [number(offset)])
            builder.call(hint, [line, number(0), number(3), number(1)])  # For reading, to keep, as data.

    return types.none(array, row, column), emit


@_instruction
def like(typing: Any, array: Any, value: Any) -> Any:
    bits = array.dtype.bitwidth

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        if isinstance(value, _LanesType):
            return _resized(builder, arguments[1], value.bits, _vector(bits), bits)
        number = _resized(builder, arguments[1], value.bitwidth, ir.IntType(bits), bits)
        first = builder.insert_element(_vector(bits)(None), number, ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, _vector(32)(None))

    return _LanesType(bits)(array, value), emit


@_instruction
def lane_bits(typing: Any, array: Any) -> Any:
    return types.int64(array), lambda context, builder, signature, arguments: ir.IntType(64)(array.dtype.bitwidth)


@_instruction
def chosen(typing: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.bitcast(builder.icmp_signed("<", arguments[0], _vector(mask.bits)(None)), ir.IntType(LANES))

    return types.int64(mask), emit


@_instruction
def lowest_bit(typing: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.false_bit)

    return types.int64(types.int64), emit


@_instruction
def count_bits(typing: Any, bits: Any) -> Any:
    return bits(bits), lambda context, builder, signature, arguments: builder.call(
        cgutils.get_or_insert_function(
            builder.module,
            ir.FunctionType(arguments[0].type, [arguments[0].type]),
            f"llvm.ctpop.v{LANES}i{bits.bits}" if isinstance(bits, _LanesType) else "llvm.ctpop.i64",
        ),
        arguments,
    )


def _define(operation: Any, build: Callable[[Any, Any, Any], Any]) -> None:
    """Make `operation` on two lanes of one width the instruction that `build` emits."""

    def result_type(left: Any, right: Any) -> Any:
        return left if isinstance(left, _LanesType) and left == right else None

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return build(builder, *arguments)

    type_callable(operation)(lambda typing: result_type)
    lower_builtin(operation, _LanesType, _LanesType)(emit)


def _comparison(symbol: str) -> Callable[[Any, Any, Any], Any]:
    return lambda builder, left, right: builder.sext(builder.icmp_unsigned(symbol, left, right), left.type)


for _name in ("add", "sub", "and_", "or_"):
    _define(getattr(operator, _name), getattr(ir.IRBuilder, _name))
    _define(getattr(operator, "i" + _name.strip("_")), getattr(ir.IRBuilder, _name))
_define(operator.lshift, ir.IRBuilder.shl)
_define(operator.rshift, ir.IRBuilder.lshr)
for _operation, _symbol in ((operator.eq, "=="), (operator.ne, "!="), (operator.gt, ">")):
    _define(_operation, _comparison(_symbol))
