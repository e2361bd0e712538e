"""What the build fetches, by name and version, and running the programs among it."""

import shutil
import subprocess
import sys
import tempfile
from hashlib import sha256
from pathlib import Path

import platformdirs

NPM_PACKAGES = ("pyodide@314.0.8", "esbuild@0.28.2")
WHEELS = ("msgspec==0.23.0",)
WHEEL_TAGS = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")


class BuildError(Exception):
    """The site was not written. The message says why."""


def run(program: str, *arguments: object, cwd: Path | None = None) -> str:
    """Its output. Raises `BuildError`."""
    if not (found := shutil.which(program)):
        raise BuildError(f"Building a site needs Node.js 20 or newer, with npm, and {program} is not on the PATH.")
    done = subprocess.run([found, *map(str, arguments)], capture_output=True, encoding="utf-8", cwd=cwd)
    if done.returncode:
        raise BuildError(f"{Path(program).name} failed:\n{(done.stderr or done.stdout).strip()}")
    return done.stdout


def fetched() -> Path:
    """A folder with `node_modules/` and `wheels/`. It is fetched once, and kept in the user's cache."""
    versions = sha256(repr((NPM_PACKAGES, WHEELS, WHEEL_TAGS)).encode()).hexdigest()[:12]
    folder = platformdirs.user_cache_path("doorwalker", appauthor=False, ensure_exists=True) / f"site-{versions}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            (draft := Path(scratch, "tools")).mkdir()
            run("npm", "install", "--prefix", draft, "--ignore-scripts", "--no-audit", "--no-fund", *NPM_PACKAGES)
            only_these = ("--no-deps", "--only-binary", ":all:", "--dest", draft / "wheels")
            run(sys.executable, "-m", "pip", "download", *only_these, *WHEEL_TAGS, *WHEELS)
            if not folder.exists():  # another build may have fetched them meanwhile
                draft.rename(folder)
    return folder
