#!/usr/bin/env python3
"""Set Doorwalker up in `.venv` beside this file, and run it. Needs nothing but Python 3.11 or newer.

python run.py [ARGS...]        the game; ARGS go to `doorwalker`
python run.py test [ARGS...]   the tests; ARGS go to pytest
python run.py site DIR         the game as static files, for any file host; needs Node.js too
python run.py dev              only set up, with the linters too
"""

import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def works() -> bool:
    """False if `.venv` is missing, or has outlived the Python that made it."""
    try:
        return subprocess.run([PYTHON, "-c", "import msgspec"], capture_output=True).returncode == 0
    except OSError:
        return False


def install(*groups: str) -> None:
    """Does nothing if these groups were installed from today's files. Tools are pinned; the game alone is not."""
    import tomllib

    project, pins = (ROOT / "pyproject.toml").read_text("utf-8"), ROOT / "constraints.txt"
    wanted = f"{ROOT}\n{project}\n{pins.read_text('utf-8')}"
    stamps = [VENV / f"installed-{name}" for name in ("game", *groups)]
    is_usable = works()
    if is_usable and all(stamp.exists() and stamp.read_text("utf-8") == wanted for stamp in stamps):
        return
    print("Setting Doorwalker up. This takes a minute, and happens once.", file=sys.stderr, flush=True)
    if not (is_usable and stamps[0].exists()):
        venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    known = tomllib.loads(project)["dependency-groups"]
    tools = [name for group in groups for name in known.get(group, ())]
    extras = "report,site" if tools else "site"
    packages = ["-c", str(pins), "-e", f"{ROOT}[{extras}]", *tools] if groups else ["-e", str(ROOT)]
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", *packages], check=True, stdout=sys.stderr)
    for stamp in stamps:
        stamp.write_text(wanted, "utf-8")


def install_browser() -> None:
    """The browser tests use a Chromium on the PATH, or else Playwright's own."""
    if os.environ.get("DOORWALKER_CHROMIUM") or any(map(shutil.which, BROWSERS)):
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "install", "-qq", "-y", "chromium"], check=True, env=quietly)
    else:
        subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"], check=True)


def become(*arguments: str) -> None:
    """Where the system allows, this process is replaced, so that signals reach the game."""
    if os.name == "nt":
        signal.signal(signal.SIGINT, lambda *_: None)  # the game gets Ctrl+C too, and needs a moment to finish
        sys.exit(subprocess.call([PYTHON, *arguments]))
    os.execv(PYTHON, [PYTHON, *arguments])


def main(arguments: "list[str]") -> None:
    if arguments == ["dev"]:
        install("test", "lint", "art")
    elif arguments[:1] == ["test"]:
        install("test")
        install_browser()
        os.chdir(ROOT)
        become("-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *arguments[1:])
    else:
        install(*["site"] * (arguments[:1] == ["site"]))
        become("-m", "doorwalker", *arguments)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python meets first
        sys.exit("Doorwalker needs Python 3.11 or newer.")
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("Stopped. Run it again to finish setting up.")
    except subprocess.CalledProcessError as error:
        sys.exit(f"Setting up failed at: {' '.join(error.cmd)}")
