"""What an install builds beyond copying files: the compiled engine and the browser client. Each may be missing.

ODYSSEY_COMPILE=0 skips the compiler, and ODYSSEY_COMPILE=1 makes a failure to compile an error.
"""

import gc
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/odyssey")
COMPILED = [
    "core/abilities/ability.py",
    "core/abilities/powers.py",
    "core/abilities/usage.py",
    "core/events.py",
    "core/json_types.py",
    "core/observation.py",
    "core/rng.py",
    "core/state.py",
    "core/streams.py",
    "core/tensors/*.py",
    "games/*/rules/**/*.py",
    "games/*/state.py",
    "games/*/bots/*.py",
    "games/*/bots/knowledge/**/*.py",
    "games/*/bots/policy/**/*.py",
    "games/*/bots/search/**/*.py",
    "games/*/tensor/*.py",
    "bots/search/**/*.py",
    "learning/episode.py",
    "learning/runs.py",
]
DECLARATIONS = Path("build/__native_internal__odyssey.h")
RUNS_ONCE = re.compile(r"^extern .*(?:__top_level__|CPyPy_|CPyGlobalsInit).*(?=;$)", re.MULTILINE)
"""What imports a module, and what unpacks the arguments of a call from Python. It is half of the C, and none is hot."""
INLINING = ["-fno-plt", "--param=max-inline-insns-auto=60"]
COMPILE = os.environ.get("ODYSSEY_COMPILE", "")


def warn(message: str) -> None:
    print(f"odyssey-table: {message}", file=sys.stderr)


def extensions() -> list[Extension]:
    # Binaries built in place would shadow later edits, so an editable install stays interpreted.
    if COMPILE == "0" or "editable_wheel" in sys.argv or "sdist" in sys.argv:
        return []
    if "egg_info" in sys.argv or "dist_info" in sys.argv:
        return []
    from mypyc.build import mypycify

    gc.disable()  # The compiler frees almost nothing, and looking takes a tenth of its time.

    modules = sorted(str(path) for pattern in COMPILED for path in PACKAGE.glob(pattern) if path.stem != "__init__")
    # Types are checked by `make lint`. Here mypy only follows imports, some of which a build does not have.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports", "--cache-dir=build/mypy"]
    built = mypycify([*flags, *modules], opt_level="2", debug_level="0", multi_file=True, group_name="_odyssey")
    for extension in built:
        # A newer compiler's new warning is no reason to fall back to the interpreter.
        extension.extra_compile_args = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
    return built


def joined_by_game(sources: list[str]) -> list[str]:
    """One C file for each game and one for the rest, so that a call from one module to another can be inlined."""
    unoptimised = [
        f'{line} __attribute__((cold, optimize("O0")));' for line in RUNS_ONCE.findall(DECLARATIONS.read_text())
    ]
    parts: dict[str, list[str]] = {}
    for source in sources:
        game = re.search("___games___(.+?)___", source)
        parts.setdefault(f"build/joined_{game[1] if game else 'core'}.c", []).append(source)
    for name, files in parts.items():
        includes = [f'#include "{Path(file).name}"' for file in files]
        Path(name).write_text("\n".join([f'#include "{DECLARATIONS.name}"', *unoptimised, *includes, ""]))
    return sorted(parts, key=lambda name: -len(parts[name]))


class BuildEngine(build_ext):
    """Compiles on every core, and leaves either the whole engine compiled or none of it."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            if COMPILE == "1":
                raise
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []
            warn(f"no working C compiler ({error}); the engine will run interpreted, which is slower.")

    def build_extensions(self) -> None:
        compile_files = self.compiler.compile

        def compile_on_all_cores(sources: list[str], **settings: object) -> list[str]:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                built = pool.map(lambda source: compile_files([source], **settings), sources)
                return [file for files in built for file in files]

        if self.compiler.compiler_type == "unix":
            engine, *stubs = sorted(self.extensions, key=lambda extension: -len(extension.sources))
            engine.sources = joined_by_game(engine.sources)
            engine.extra_compile_args = engine.extra_compile_args + (INLINING if self.accepts(INLINING) else [])
            for stub in stubs:
                stub.extra_compile_args = [*stub.extra_compile_args, "-O0"]
            self.compiler.compile = compile_on_all_cores
        # Each module also has a small binary of its own, and these are built while the engine links.
        self.parallel = os.cpu_count()
        super().build_extensions()

    def accepts(self, flags: list[str]) -> bool:
        with tempfile.TemporaryDirectory() as scratch:
            source = Path(scratch, "probe.c")
            source.write_text("int probe(void) { return 0; }")
            try:
                objects = self.compiler.compile([str(source)], output_dir=scratch, extra_postargs=flags)
                self.compiler.link_shared_object(objects, str(source.with_suffix(".so")), extra_postargs=flags)
            except (BaseError, CCompilerError):
                return False
        return True


class BuildClient(build_py):
    """Puts the browser client in the package: the one that `make` has built, or else one built here."""

    def run(self) -> None:
        target = Path(self.build_lib, "odyssey/server/static")
        # The build folder outlives a build, and files since deleted from the source must not reach the wheel.
        shutil.rmtree(Path(self.build_lib, "odyssey"), ignore_errors=True)
        super().run()
        if self.editable_mode or (target / "index.html").exists() or not Path("web/package.json").exists():
            return
        node, npm = shutil.which("node"), shutil.which("npm")
        # The check says which versions will do.
        if node is None or npm is None or subprocess.run([node, "web/scripts/check-node.cjs"]).returncode:
            warn("no suitable Node was found, so the browser table is left out. Install Node 24 and install again.")
            return
        with tempfile.TemporaryDirectory() as scratch:
            web = shutil.copytree("web", Path(scratch, "web"), ignore=shutil.ignore_patterns("node_modules"))
            subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=web, check=True)
            subprocess.run([npm, "run", "build", "--", "--outDir", str(target.resolve())], cwd=web, check=True)


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildEngine, "build_py": BuildClient})
