"""Paint pictures into their world folders: `python -m art [PATTERN...]`."""

import argparse
from fnmatch import fnmatch
from importlib import import_module
from pathlib import Path

from art.files import contact_sheet, write

PICTURES = Path(__file__).parent / "pictures"
WORLDS = Path(__file__).parents[1] / "src" / "doorwalker" / "worlds"


def key_of(script: Path) -> str:
    return script.stem.replace("_", "-")


def shipped_path(script: Path) -> Path:
    folder = WORLDS / script.parent.name.replace("_", "-") / "art"
    key = key_of(script)
    return (folder / "insets" if "-inset-" in key else folder) / f"{key}.webp"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art", description="Paint pictures into their world folders.")
    parser.add_argument("patterns", nargs="*", default=["*"], help="keys, with * as a wildcard (default: all)")
    parser.add_argument("--png", type=Path, metavar="DIR", help="also write full-size PNG copies here, for review")
    parser.add_argument("--sheet", type=Path, metavar="FILE", help="paint nothing; write a 100x100 contact sheet")
    args = parser.parse_args()
    scripts = [
        script
        for script in sorted(PICTURES.glob("*/[!_]*.py"))
        if any(fnmatch(key_of(script), pattern) for pattern in args.patterns)
    ]
    if not scripts:
        parser.error(f"no picture matches {' '.join(args.patterns)}")
    if args.sheet:
        write(contact_sheet([shipped_path(script) for script in scripts]), args.sheet)
        return
    for script in scripts:
        image = import_module(f"art.pictures.{script.parent.name}.{script.stem}").picture()
        write(image, shipped_path(script))
        if args.png:
            write(image, args.png / f"{key_of(script)}.png")
        print(f"{key_of(script)}: {shipped_path(script).stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
