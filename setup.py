"""What an install builds beyond copying files: the compiled engine and the browser client. Each may be missing.

ODYSSEY_COMPILE=0 skips the compiler, and ODYSSEY_COMPILE=1 makes a failure to compile an error.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from copy import copy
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
NOT_FOLLOWED = [
    f"odyssey.games.*.{name}" for name in ("measures", "words.events", "words.previews", "advice.forecasts")
]
"""These are not compiled, and checking their long matches on events would double the time of making the C."""
MYPY_SETTINGS = Path("build/mypy.ini")
COLD = re.compile(
    r"^((?:\w+ )*\*?)(?=\w*(?:__top_level__|CPyPy_|CPyInit_|CPyExec_|CPyGlobalsInit|vtable_setup)\w*\("
    r"|\w+\(\w+ \*self, PyObject \*value, void \*closure\))",
    re.MULTILINE,
)
"""The C functions that import a module, or unpack a call or an assignment from Python. They are half of the C."""
UNOPTIMISED = """
#ifdef __clang__
#define UNOPTIMISED __attribute__((cold, optnone))
#else
#define UNOPTIMISED __attribute__((cold, optimize("O0")))
#endif
"""
INLINING = ["-fno-plt", "--param=max-inline-insns-auto=60"]
NO_WARNINGS = ["-w", "-Wno-misleading-indentation"]
"""Nobody reads them for generated code, and in files this long GCC takes minutes to look for them."""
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

    modules = sorted(str(path) for pattern in COMPILED for path in PACKAGE.glob(pattern) if path.stem != "__init__")
    # Types are checked by `make lint`. Here mypy only follows imports, some of which a build does not have.
    MYPY_SETTINGS.parent.mkdir(exist_ok=True)
    MYPY_SETTINGS.write_text(f"[mypy]\n[mypy-{','.join(NOT_FOLLOWED)}]\nfollow_imports = skip\n")
    flags = [
        f"--config-file={MYPY_SETTINGS}",
        "--follow-imports=silent",
        "--ignore-missing-imports",
        "--cache-dir=build/mypy",
    ]
    built = mypycify([*flags, *modules], opt_level="2", debug_level="0", multi_file=True, group_name="_odyssey")
    for extension in built:
        # A newer compiler's new warning is no reason to fall back to the interpreter.
        extension.extra_compile_args = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
    return built


def written(name: str, codes: list[str]) -> str:
    """A file that has not changed keeps its time, and so is not compiled again."""
    from mypyc.build import write_file

    write_file(f"build/joined_{name}.c", "\n".join(codes))
    return f"build/joined_{name}.c"


def joined_by_game(sources: list[str]) -> list[str]:
    """One C file for each game and one for the rest, so that a call from one module to another can be inlined."""
    parts: dict[str, list[str]] = {}
    for source in sources:
        game = re.search("___games___(.+?)___", source)
        code = COLD.sub(r"\1 UNOPTIMISED ", Path(source).read_text("utf-8"))
        parts.setdefault(game[1] if game else "core", [UNOPTIMISED]).append(code)
    return sorted((written(name, codes) for name, codes in parts.items()), key=os.path.getsize, reverse=True)


def joined_stubs(stubs: list[Extension]) -> Extension:
    """One binary that can stand for any of these, whose last names differ."""
    codes = [Path(stub.sources[0]).read_text("utf-8") for stub in stubs]
    codes = [code.replace("PyInit___init__", f"unused{number}") for number, code in enumerate(codes)]
    joined = copy(stubs[0])
    joined.sources, joined.extra_compile_args = [written(joined.name, codes)], ["-O0", "-g0"]
    return joined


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

        if self.compiler.compiler_type != "unix":
            super().build_extensions()
            return
        self.compiler.compile = compile_on_all_cores
        engine, *stubs = sorted(self.extensions, key=lambda extension: -len(extension.sources))
        engine.sources = joined_by_game(engine.sources)
        inlining = INLINING if self.accepts(INLINING) else []
        engine.extra_compile_args = [*engine.extra_compile_args, *inlining, *NO_WARNINGS]
        with ThreadPoolExecutor() as pool:
            loaders = pool.submit(self.build_stubs, stubs)
            self.build_extension(engine)
            loaders.result()

    def build_stubs(self, stubs: list[Extension]) -> None:
        """Each module has a small binary that loads it from the engine. Those of one folder are copies of one."""
        folders: dict[str, list[Extension]] = {}
        for stub in stubs:
            folders.setdefault(stub.name.rpartition(".")[0], []).append(stub)
        for first, *others in folders.values():
            self.build_extension(joined_stubs([first, *others]))
            for other in others:
                shutil.copy(self.get_ext_fullpath(first.name), self.get_ext_fullpath(other.name))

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
