"""All that treegen uses of numba's private parts. tests/search/test_compiling.py lists them, to name any that changes.

Left alone, numba optimises each function and makes machine code of it, and then does both again in every caller. Here
a callee is only translated for LLVM, and a kernel is optimised once, together with all its callees.
"""

import atexit
import pickle
from collections.abc import Callable, Iterator
from typing import Any

import numba
from llvmlite import binding as llvm
from numba.core import caching, codegen, compiler, registry, serialize, typed_passes

from treegen.search.kernels import cache
from treegen.search.kernels.fingerprint import fingerprint
from treegen.search.kernels.references import Reference, describe_references, holds_arrays
from treegen.search.kernels.waiting import Signs, off_main_thread

# Kernels never allocate, so they can do without numba's reference counts, which threads would fight over.
_OPTIONS = {"nopython": True, "nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
# These fuse whole-array expressions, free variables, and keep notes for a debugger.
_NEEDLESS_PASSES = typed_passes.NopythonRewrites, typed_passes.IRLegalization, typed_passes.AnnotateTypes

_signs = Signs()

# A daemon thread that is inside LLVM would crash as the process ends. Let it finish that one call, and start no other.
atexit.register(llvm.ffi.lib._lock._lock.acquire, timeout=30)


class Kernel(registry.CPUDispatcher):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function, targetoptions=dict(_OPTIONS), pipeline_class=_KernelCompiler)
        self._cache = _Cache(function)

    def _compile_for_args(self, *arguments: Any) -> Any:
        compile_or_load = super()._compile_for_args
        return off_main_thread(lambda: compile_or_load(*arguments))


class Callee(registry.CPUDispatcher):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any], **options: object) -> None:
        options |= _OPTIONS | {"no_cpython_wrapper": True}
        super().__init__(function, targetoptions=options, pipeline_class=_CalleeCompiler)

    def get_call_template(self, kinds: Any, named: Any) -> Any:
        """Left alone, numba compiles a function once more for each constant that it is called with."""
        return super().get_call_template(tuple(map(numba.types.unliteral, kinds)), named)

    def add_overload(self, compiled: Any) -> None:
        """There is no machine code to offer to Python."""
        self.overloads[tuple(compiled.signature.args)] = compiled
        _signs.function_done()

    def _compile_for_args(self, *arguments: Any) -> Any:
        raise TypeError(f"Only compiled code can call {self.__name__}, since it is not a kernel.")


class _Cache(caching.NullCache):  # type: ignore[misc]
    """numba's own cache trusts damaged files, and misses changes to callees and to constants."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, kinds: Any, context: Any) -> Any:
        saved = cache.read(fingerprint(self._function, kinds, context.codegen().magic_tuple()))
        if saved is None:
            _signs.kernel_started()
            return None
        return compiler.CompileResult._rebuild(context, *pickle.loads(saved))

    def save_overload(self, kinds: Any, compiled: Any) -> None:
        if not compiled.library.has_dynamic_globals:  # Those are addresses in this process.
            name = fingerprint(self._function, kinds, compiled.codegen.magic_tuple())
            cache.write(name, serialize.dumps(compiled._reduce()))


class _Compiler(compiler.Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> Any:
        [pipeline] = super().define_pipelines()
        pipeline.passes = [(step, note) for step, note in pipeline.passes if step not in _NEEDLESS_PASSES]
        return [pipeline]


class _KernelCompiler(_Compiler):
    def define_pipelines(self) -> Any:
        state = self.state
        arguments = zip(state.func_id.arg_names, state.args, strict=True)
        state.locals = {name: Reference(kind) for name, kind in arguments if holds_arrays(kind)}
        state.library = _KernelLibrary(state.targetctx.codegen(), state.func_id.func_qualname)
        state.library.enable_object_caching()
        return super().define_pipelines()


class _CalleeCompiler(_Compiler):
    def define_pipelines(self) -> Any:
        state = self.state
        state.library = _CalleeLibrary(state.targetctx.codegen(), state.func_id.func_qualname)
        # numba uses a callee's executable only as a key to find its library by.
        state.targetctx = state.targetctx.subtarget(get_executable=lambda library, *_: library)
        return super().define_pipelines()


class _Library(codegen.JITCodeLibrary):  # type: ignore[misc]
    """A function in LLVM's language, and the libraries of its callees."""

    def add_ir_module(self, module: Any) -> None:
        describe_references(module, self.codegen.target_data)
        super().add_ir_module(module)

    def _optimize_functions(self, module: Any) -> None:
        pass

    def _link_callees(self, module: Any) -> None:
        """Copy into a module all that it calls, directly or not."""
        for library in reversed(list(self._callees_first(set()))):  # LLVM copies only what is called already.
            own = library._final_module if isinstance(library, _CalleeLibrary) else library._get_module_for_linking()
            module.link_in(own, preserve=True)

    def _callees_first(self, seen: set[Any]) -> Iterator[Any]:
        for library in self._linking_libraries:
            if library not in seen:
                seen.add(library)
                if isinstance(library, _CalleeLibrary):
                    yield from library._callees_first(seen)
                yield library


class _CalleeLibrary(_Library):
    def finalize(self) -> None:
        for function in _definitions(self._final_module):
            if function.linkage == llvm.Linkage.external:
                function.linkage = llvm.Linkage.linkonce_odr
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        """For a caller that numba compiles in its own way."""
        module = self._final_module.clone()
        for function in _definitions(module):
            function.linkage = llvm.Linkage.weak_odr
        self._link_callees(module)
        return module


class _KernelLibrary(_Library):
    def finalize(self) -> None:
        module = self._final_module
        entries = {function.name for function in _definitions(module)}
        self._link_callees(module)
        for function in _definitions(module):
            if function.name not in entries:  # LLVM may then change how it is called, and drop it once it is inlined.
                function.linkage = llvm.Linkage.internal
        passes = self.codegen._pass_builder(loop_vectorize=False)  # Lanes are vectors already.
        passes.getModulePassManager().run(module, passes)
        self._finalize_final_module()

    def _get_module_for_linking(self) -> Any:
        """Just the names, for the cache. No compiled code calls a kernel, and the bodies are slow to load."""
        names = [each.name for each in _definitions(self._final_module) if each.linkage != llvm.Linkage.internal]
        return llvm.parse_assembly("".join(f'define void @"{name}"() {{ unreachable }}\n' for name in names))


def _definitions(module: Any) -> list[Any]:
    return [function for function in module.functions if not function.is_declaration]
