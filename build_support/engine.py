"""Compile the engine with mypyc."""

import ast
import hashlib
import os
import re
import shutil
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path
from typing import Any

from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext

from build_support import BuildError

PACKAGES = ("core", "rules", "bots", "learning")
PROBE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"

# Python puts off freeing deeply nested objects, by a link in their garbage-collector header. mypyc
# does that for `acyclic` classes too, which have no such header, so freeing a long chain of games
# would crash. The lists and tuples between the engine's objects still bound the recursion.
NO_TRASHCAN = """
#undef CPy_TRASHCAN_BEGIN
#undef CPy_TRASHCAN_END
#define CPy_TRASHCAN_BEGIN(op, dealloc)
#define CPy_TRASHCAN_END(op)
"""

# The C compiler is told what seldom runs in a game, so that it spends its inlining on the rest:
# the entries from Python, each module's own set-up, and saving and describing. So too whatever
# leads to an error, or to a dict, which in the rules is an event or a refusal.
SELDOM_RUN = re.compile(r"extern (.*(?:CPyPy_|___top_level__|__(?:describe|dump|load)\w*\())")
SELDOM_CALLED = (
    *("CPy_AddTraceback", "CPy_AttributeError", "CPy_TypeError", "CPy_TypeErrorTraceback"),
    *("PyErr_Occurred", "PyErr_SetString", "CPyDict_Build"),
    *("CPyLong_AsInt64_", "CPyTagged_DecRef", "CPyTagged_IncRef", "CPyTagged_FromInt64"),
)
COLD_CALLS = "".join(
    f"\n#ifdef __GNUC__\nextern CPy_COLD __typeof__({name}) {name};\n#endif"
    for name in SELDOM_CALLED
)
# mypyc's checks make even a one-line function too long for GCC's usual limits. Clang ignores these.
INLINE_MORE = ("--param=max-inline-insns-auto=200", "--param=inline-unit-growth=300")

# The front door and its libraries are only in sight because passgo/__init__.py imports them. They
# are absent from an isolated build, and the C must not depend on what happens to be installed.
MYPY_OPTIONS = (
    "--config-file=",
    "--follow-imports=silent",
    "--no-site-packages",
    "--ignore-missing-imports",
    f"--cache-dir={os.devnull}",
)


def compile_engine(scratch: Path, *more: str) -> Path:
    """Return a folder that holds every library, laid out as the package is, or else raise.

    `more` are further arguments for mypyc, such as modules to compile into the same library.
    """
    _require_c_compiler(scratch)
    return _build(_extensions(scratch / "c", more), scratch / "engine")


def cached_engine(scratch: Path, cache: Path) -> Path:
    """Like `compile_engine`, but `cache` keeps the last result for as long as it is current."""
    kept = cache / _fingerprint()
    if not kept.is_dir():
        libraries = compile_engine(scratch)
        cache.mkdir(parents=True, exist_ok=True)
        for outdated in cache.glob("engine-*"):
            shutil.rmtree(outdated)
        # It gets its name last, so that an interrupted copy is never taken for a whole one.
        shutil.copytree(libraries, cache / "engine-unfinished").rename(kept)
    return kept


def _fingerprint() -> str:
    """Of all that decides the libraries. The engine imports nothing else of passgo's."""
    tools = [sys.version, sysconfig.get_platform(), version("mypy")]
    tools += [os.environ.get(name, "") for name in ("CC", "CFLAGS", "CPPFLAGS", "LDFLAGS")]
    digest = hashlib.sha256(repr(tools).encode() + Path(__file__).read_bytes())
    for name in _sources():
        digest.update(name.encode() + hashlib.sha256(Path(name).read_bytes()).digest())
    return f"engine-{digest.hexdigest()[:16]}"


def _require_c_compiler(scratch: Path) -> None:
    """Spare a machine with no compiler, or no Python headers, the wait for mypyc."""
    source = scratch / "probe.c"
    source.write_text(PROBE)
    try:
        _build([Extension("probe", [str(source)])], scratch / "probe")
    except Exception as error:
        raise BuildError(f"no working C compiler with Python's headers ({error})") from error


def _build(extensions: list[Extension], folder: Path) -> Path:
    command = build_ext(Distribution({"ext_modules": extensions}))
    command.build_lib = str(folder / "lib")
    command.build_temp = str(folder / "objects")
    command.parallel = os.cpu_count() or 1
    command.ensure_finalized()
    command.run()
    return folder / "lib"


def _extensions(c_folder: Path, more: tuple[str, ...]) -> list[Extension]:
    """One library for the whole engine, so that its calls are native, and a shim per module."""
    from mypyc.build import mypycify

    try:
        extensions: list[Any] = mypycify(
            [*MYPY_OPTIONS, *more, *_sources()],
            opt_level="3",
            debug_level="0",
            group_name="passgo._engine",
            target_dir=str(c_folder),
        )
    except SystemExit as error:
        raise BuildError("mypyc rejected the source") from error
    [header] = c_folder.rglob("__native_internal*.h")
    declarations = SELDOM_RUN.sub(r"extern CPy_COLD \1", header.read_text())
    header.write_text(declarations + COLD_CALLS + NO_TRASHCAN)
    for extension in extensions:
        # A newer C compiler's newer warning is no reason to run many times slower.
        flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        # Microsoft's compiler has other flags, and gets no -O3.
        extension.extra_compile_args = [*flags, *INLINE_MORE] if "-O3" in flags else flags
    return extensions


def _sources() -> list[str]:
    paths = [path for name in PACKAGES for path in Path("src/passgo", name).rglob("*.py")]
    return sorted(str(path) for path in paths if _has_code(path))


def _has_code(path: Path) -> bool:
    module = ast.parse(path.read_bytes())
    return len(module.body) > (0 if ast.get_docstring(module) is None else 1)
