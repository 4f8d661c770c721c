"""Compiling the kernels of the bots and the coach into one WebAssembly object file, named by the argument.

Numba turns each kernel into LLVM's own form, as it does for this machine, and LLVM then compiles that for
another. It runs as a program of its own, since it leaves Numba of no use for anything else.
"""

import os
import pkgutil
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import llvmlite.binding as llvm
from llvmlite import ir

from .shapes import RELEASE, ArrayShape, Shape, TupleShape, shapes_of

_PACKAGES = ("...inference", "...search")
_TRIPLE, _FEATURES = "wasm32-unknown-emscripten", "+simd128,+nontrapping-fptoint,+bulk-memory,+sign-ext"
_WORD = ir.IntType(64)

# In place of Numba's allocator. No array outlives a call, so nothing counts references: each block begins
# with the address of the one before, and all are freed together.
_ALLOCATOR = f"""
declare ptr @malloc(i32)
declare void @free(ptr)
@newest = global ptr null

define ptr @NRT_MemInfo_alloc_aligned(i64 %bytes, i32 %alignment) {{
  %with_link = add i64 %bytes, 16
  %capped = call i64 @llvm.umin.i64(i64 %with_link, i64 4294967295)
  %asked = trunc i64 %capped to i32
  %block = call ptr @malloc(i32 %asked)
  %is_refused = icmp eq ptr %block, null
  br i1 %is_refused, label %done, label %link
link:
  %older = load ptr, ptr @newest
  store ptr %older, ptr %block
  store ptr %block, ptr @newest
  br label %done
done:
  ret ptr %block
}}

define ptr @NRT_MemInfo_data_fast(ptr %block) {{
  %after_link = getelementptr i8, ptr %block, i32 16
  ret ptr %after_link
}}

define void @NRT_incref(ptr %block) {{ ret void }}
define void @NRT_decref(ptr %block) {{ ret void }}

define void @{RELEASE}() {{
  %block = load ptr, ptr @newest
  %is_last = icmp eq ptr %block, null
  br i1 %is_last, label %done, label %unlink
unlink:
  %older = load ptr, ptr %block
  store ptr %older, ptr @newest
  call void @free(ptr %block)
  call void @{RELEASE}()
  br label %done
done:
  ret void
}}
"""


# In place of the plain code that `native.vectors` has for a processor that it does not know.
_PRODUCTS = """
declare <4 x i32> @llvm.wasm.dot(<8 x i16>, <8 x i16>)

define <4 x i32> @paired_products(<8 x i16> %first, <8 x i16> %second) alwaysinline {
  %sums = call <4 x i32> @llvm.wasm.dot(<8 x i16> %first, <8 x i16> %second)
  ret <4 x i32> %sums
}
"""


def main(target: Path) -> None:
    with TemporaryDirectory() as cache:
        numba = _numba_for_any_machine(cache)
        sources, exports = [], {RELEASE}
        for kernel in _kernels(numba):
            takes, gives = shapes_of(kernel.py_func)
            arguments, name = tuple(_numba_type(numba, it) for it in takes.items), kernel.py_func.__name__
            kernel.get_call_template(arguments, {})  # which compiles it
            compiled = kernel.overloads[arguments]
            if compiled.signature.return_type != _numba_type(numba, gives):
                raise TypeError(f"{name} gives {compiled.signature.return_type}, and declares {gives}")
            sources += [compiled.library.get_llvm_str(), _entry(name, compiled)]
            exports.add(name)
    target.write_bytes(_object_file(sources, exports))


def _numba_for_any_machine(cache: str) -> Any:
    """It must not optimise, which would put this machine's offsets and instructions into the code."""
    os.environ.pop("NUMBA_DISABLE_JIT", None)
    os.environ.update(NUMBA_OPT="0", NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="", NUMBA_CACHE_DIR=cache)
    library = import_module("numba.core.codegen").CPUCodeLibrary
    library._optimize_functions = library._optimize_final_module = lambda *_: None
    return import_module("numba")


def _kernels(numba: Any) -> Iterator[Any]:
    for package in (import_module(name, __package__) for name in _PACKAGES):
        for file in pkgutil.iter_modules(package.__path__):
            module = import_module(f"{package.__name__}.{file.name}")
            for value in vars(module).values():
                if (
                    isinstance(value, numba.core.dispatcher.Dispatcher)
                    and value.__module__ == module.__name__
                ):
                    yield value


def _numba_type(numba: Any, shape: Shape) -> Any:
    if isinstance(shape, ArrayShape):
        return numba.types.Array(numba.from_dtype(shape.dtype), shape.rank, "C")
    if isinstance(shape, TupleShape):
        return numba.types.BaseTuple.from_types([_numba_type(numba, it) for it in shape.items], shape.kind)
    return numba.typeof(shape())


def _entry(name: str, compiled: Any) -> str:
    """`int name(int64 *words)`, which calls the kernel with the words and writes its result over them."""
    module, described = ir.Module(), compiled.fndesc
    kind = compiled.target_context.call_conv.get_function_type(described.restype, described.argtypes)
    entry = ir.Function(module, ir.FunctionType(kind.return_type, [_WORD.as_pointer()]), name)
    builder = ir.IRBuilder(entry.append_basic_block())

    def word(place: int, held: Any) -> Any:
        return builder.bitcast(builder.gep(entry.args[0], [_WORD(place)]), held.as_pointer())

    result, error = (builder.alloca(pointer.pointee) for pointer in kind.args[:2])
    arguments = [builder.load(word(*pair)) for pair in enumerate(kind.args[2:])]
    status = builder.call(ir.Function(module, kind, described.mangled_name), [result, error, *arguments])
    for place, value in enumerate(_flattened(builder, builder.load(result))):
        builder.store(value, word(place, value.type))
    builder.ret(status)
    return str(module)


def _flattened(builder: Any, value: Any) -> Iterator[Any]:
    if isinstance(value.type, ir.Aggregate):
        for index in range(len(value.type)):
            yield from _flattened(builder, builder.extract_value(value, index))
    else:
        yield builder.ptrtoint(value, _WORD) if isinstance(value.type, ir.PointerType) else value


def _object_file(sources: list[str], exports: set[str]) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(_TRIPLE)
    machine = target.create_target_machine("generic", _FEATURES, opt=3, reloc="pic", codemodel="default")
    whole, *parts = map(llvm.parse_assembly, (_ALLOCATOR + _PRODUCTS, *sources))
    for module in (whole, *parts):
        module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for module in parts:
        _set_linkage(module, "weak_odr", exports)  # so that our allocator wins, and each helper is kept once
        whole.link_in(module)
    _set_linkage(whole, "internal", exports)
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(whole, passes)
    return bytes(machine.emit_object(whole))


def _set_linkage(module: Any, linkage: str, exports: set[str]) -> None:
    """What is a module's own must stay so: two modules give one name to different tables of constants."""
    for value in (*module.functions, *module.global_variables):
        if not (
            value.is_declaration or value.name in exports or value.linkage.name in ("internal", "private")
        ):
            value.linkage = linkage


if __name__ == "__main__":
    main(Path(sys.argv[1]))
