"""The notices that must travel with the work of others that a site includes."""

import zipfile
from pathlib import Path

from doorwalker.web.assets import FONTS, font_file

PYODIDE = """This site includes Pyodide, under the Mozilla Public License 2.0, and with it CPython, under the Python
Software Foundation License. The source and both licences are at https://github.com/pyodide/pyodide."""


def licences(tools: Path) -> str:
    texts = [PYODIDE]
    for wheel in sorted((tools / "wheels").iterdir()):
        with zipfile.ZipFile(wheel) as zipped:
            names = [name for name in zipped.namelist() if name.endswith("/LICENSE")]
            texts += [f"{wheel.name}\n\n{zipped.read(name).decode()}" for name in names]
    texts += dict.fromkeys((font_file(name).parents[1] / "LICENSE").read_text("utf-8") for name in FONTS)
    return "\n\n\n".join(texts)
