"""From marked functions to one object file. This is all that treegen uses of numba's private parts.

Left alone, numba optimises each function and makes machine code of it, and then does both again in every caller. Here
it only translates functions for LLVM, and a kernel is optimised once, together with all its callees. That changes numba
for the whole process, which does nothing else.
"""

import functools
from typing import Any

import numba
from llvmlite import binding as llvm
from llvmlite import ir
from numba import types
from numba.core import cgutils, codegen, compiler, registry, typed_passes
from numba.core.typeconv import Conversion
from numba.core.typing.templates import AttributeTemplate
from numba.extending import infer_getattr, lower_cast, lower_getattr_generic, models, register_model, typeof_impl

from treegen.search.native.compiler import instructions
from treegen.search.native.marks import Inlined, Instruction, Marked

# Kernels never allocate, so they can do without numba's reference counts, which threads would fight over.
_OPTIONS = {"nopython": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
# These fuse whole-array expressions, free variables, and keep notes for a debugger.
_NEEDLESS_PASSES = typed_passes.NopythonRewrites, typed_passes.IRLegalization, typed_passes.AnnotateTypes

context = registry.cpu_target.target_context

_module_defining: dict[str, Any] = {}
"""By the name of each function that has been translated."""


def translate(marked: Marked, types: tuple[Any, ...]) -> Any:
    """Translate a function for arguments of these types, with all that it calls. Returns numba's description of it."""
    _dispatcher(marked).compile(types)
    return _dispatcher(marked).overloads[types].fndesc


def object_file(entry: Any) -> bytes:
    """The machine code of a function that is written in LLVM's language, and of all that it calls."""
    module = llvm.parse_assembly(str(entry.module))
    while missing := [each.name for each in module.functions if each.is_declaration and each.name in _module_defining]:
        for name in missing:
            if module.get_function(name).is_declaration:
                module.link_in(_module_defining[name], preserve=True)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != entry.name:
            value.linkage = llvm.Linkage.internal  # LLVM may then change how it is called, and drop it once inlined.
    module.verify()
    passes = context.codegen()._pass_builder(loop_vectorize=False)  # Lanes are vectors already.
    passes.getModulePassManager().run(module, passes)
    for value in (*module.functions, *module.global_variables):
        if value.is_declaration and value.name.startswith(("numba", "NRT", "_ZN")):
            raise TypeError(f"The kernel needs numba's {value.name}, which is not there when it runs.")
    code: bytes = context.codegen()._tm.emit_object(module)
    return code


@typeof_impl.register(Marked)  # type: ignore[untyped-decorator]
def _type_of(marked: Marked, _: object) -> Any:
    """What numba takes a marked function for, where it meets one in another."""
    if isinstance(marked, Instruction):
        return context.typing_context.resolve_value_type(getattr(instructions, marked.function.__name__))
    return numba.typeof(_dispatcher(marked))


@functools.cache
def _dispatcher(marked: Marked) -> Any:
    options = _OPTIONS | {"no_cpython_wrapper": True, "forceinline": isinstance(marked, Inlined)}
    return _Dispatcher(marked.function, targetoptions=options, pipeline_class=_ShortPipeline)


class _Dispatcher(registry.CPUDispatcher):  # type: ignore[misc]
    def get_call_template(self, types: Any, named: Any) -> Any:
        """Left alone, numba compiles a function once more for each constant that it is called with."""
        return super().get_call_template(tuple(map(numba.types.unliteral, types)), named)


class _ShortPipeline(compiler.Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> Any:
        [pipeline] = super().define_pipelines()
        pipeline.passes = [(step, note) for step, note in pipeline.passes if step not in _NEEDLESS_PASSES]
        return [pipeline]


class _Library(codegen.JITCodeLibrary):  # type: ignore[misc]
    """A function in LLVM's language, which is neither optimised nor made into machine code."""

    def add_ir_module(self, module: Any) -> None:
        describe_references(module, self.codegen.target_data)
        super().add_ir_module(module)

    def _optimize_functions(self, module: Any) -> None:
        pass

    def finalize(self) -> None:
        for function in self._final_module.functions:
            if not function.is_declaration and function.linkage != llvm.Linkage.internal:
                function.linkage = llvm.Linkage.linkonce_odr
                _module_defining[function.name] = self._final_module
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0


class _Codegen(codegen.JITCPUCodegen):  # type: ignore[misc]
    _library_class = _Library

    def insert_unresolved_ref(self, builder: Any, function_type: Any, name: str) -> Any:
        """Functions that call each other end up in one module, so they can do that by name."""
        return cgutils.get_or_insert_function(builder.module, function_type, name)

    def set_env(self, name: str, environment: Any) -> None:
        """No compiled code here uses a Python object."""


context._internal_codegen = _Codegen("treegen")


class Reference(types.Type):  # type: ignore[misc]
    """Points to a named tuple in a kernel's frame, which nothing writes.

    numba would pass each array as seven numbers or more, and so hundreds in every call, which is slow to compile.
    """

    def __init__(self, target: Any) -> None:
        self.target = target
        super().__init__(f"Reference({target.instance_class.__name__})")

    @property
    def key(self) -> Any:
        return self.target

    def can_convert_from(self, typing: Any, other: Any) -> Any:
        return Conversion.safe if other == self.target else None


def holds_arrays(kind: Any) -> bool:
    """Whether a numba type is a named tuple with an array somewhere in it."""
    is_named_tuple = isinstance(kind, types.BaseNamedTuple)
    return is_named_tuple and any(isinstance(field, types.Array) or holds_arrays(field) for field in kind)


def describe_references(module: Any, target_data: Any) -> None:
    """Tell LLVM that what references point to is there and never changes, so that it may read it outside loops."""
    for function in module.functions:
        for argument in function.args:
            if isinstance(argument.type, _Pointer):
                argument.add_attribute("noalias")
                argument.attributes.dereferenceable = argument.type.pointee.get_abi_size(target_data)
                argument.attributes.align = argument.type.pointee.get_abi_alignment(target_data)


class _Pointer(type(ir.IntType(8).as_pointer())):  # type: ignore[misc]
    """A reference's type in LLVM: a plain pointer, but one that can be told from the others."""


@register_model(Reference)  # type: ignore[untyped-decorator]
def _model(manager: Any, kind: Reference) -> Any:
    return models.PrimitiveModel(manager, kind, _Pointer(manager[kind.target].get_value_type()))


@lower_cast(types.BaseNamedTuple, Reference)  # type: ignore[untyped-decorator]
def _refer(context: Any, builder: Any, source: Any, kind: Reference, value: Any) -> Any:
    return cgutils.alloca_once_value(builder, value)


@infer_getattr
class _FieldTypes(AttributeTemplate):  # type: ignore[misc]
    key = Reference

    def generic_resolve(self, kind: Reference, name: str) -> Any:
        field = dict(zip(kind.target.fields, kind.target, strict=True)).get(name)
        return Reference(field) if holds_arrays(field) else field


@lower_getattr_generic(Reference)  # type: ignore[untyped-decorator]
def _read_field(context: Any, builder: Any, kind: Reference, pointer: Any, name: str) -> Any:
    index = kind.target.fields.index(name)
    address = cgutils.gep_inbounds(builder, pointer, 0, index)
    return address if holds_arrays(kind.target[index]) else builder.load(address)
