"""The page for a site: its scripts and styles bundled, its HTML, and the app's manifest."""

import json
import re
from pathlib import Path

from doorwalker.site.assets import Assets
from doorwalker.site.fonts import with_fonts
from doorwalker.site.pictures import ICON_GROUND, MASKED_SHARE, add_icon
from doorwalker.site.toolchain import run
from doorwalker.web.assets import STATIC

APP_MANIFEST = "doorwalker.webmanifest"
ABOUT = "A roguelite deckbuilder in which the hazards share your hand."
POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'"
STYLE_SHEET = re.compile(r'<link rel="stylesheet" href="static/(.+?)">\n')
PICTURE = re.compile(r'url\("\.\./\.\.(/art/.+?)"\)')


def bundled(tools: Path, source: Path, **constants: object) -> bytes:
    """A script with all that it imports, or a style sheet, made small. `constants` are declared at its top."""
    options = ["--minify", "--charset=utf8", *["--bundle", "--format=esm"] * (source.suffix == ".js")]
    declared = "".join(f"const {name}={json.dumps(value, separators=(',', ':'))};" for name, value in constants.items())
    return (declared + run("node", tools / "node_modules/esbuild/bin/esbuild", source, *options)).encode()


def script(tools: Path, name: str, **constants: object) -> bytes:
    return bundled(tools, STATIC / "js/site" / name, **constants)


def add_page(assets: Assets, tools: Path, pictures: dict[str, str], main: str, icon: Path, scratch: Path) -> str:
    """The HTML. `pictures` is their manifest, and `main` the address of the page's script."""
    html = (STATIC / "index.html").read_text("utf-8")
    css = "".join((STATIC / name).read_text("utf-8") for name in (*STYLE_SHEET.findall(html), "css/site.css"))
    css = PICTURE.sub(lambda found: f'url("../{pictures[found[1]]}")', with_fonts(css, assets))
    (scratch / "page.css").write_text(css, "utf-8")
    head = f"""<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="description" content="{ABOUT}">
<meta name="theme-color" content="{ICON_GROUND}">
<link rel="manifest" href="{APP_MANIFEST}">
<link rel="apple-touch-icon" href="{add_icon(assets, icon, 180)}">
<link rel="icon" href="{add_icon(assets, icon, 64)}">
<link rel="stylesheet" href="{assets.add("page.css", bundled(tools, scratch / "page.css"))}">
"""
    html = re.sub(r'<link rel="icon".*\n', head, STYLE_SHEET.sub("", html))
    return html.replace("static/js/main.js", main)


def app_manifest(assets: Assets, icon: Path) -> str:
    icons = [
        {"src": add_icon(assets, icon, size, share), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size, share, purpose in ((192, 1, "any"), (512, 1, "any"), (512, MASKED_SHARE, "maskable"))
    ]
    manifest = {"name": "Doorwalker", "description": ABOUT, "start_url": ".", "scope": ".", "display": "standalone"}
    return json.dumps(manifest | {"background_color": ICON_GROUND, "theme_color": ICON_GROUND, "icons": icons})
