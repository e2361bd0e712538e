"""A site's typefaces. Each is cut in two, so that a player of Latin script fetches a tenth of it."""

import io
import re
from itertools import groupby

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from doorwalker.site.assets import Assets
from doorwalker.web.assets import font_file

COMMON = {*range(0x20, 0x7F), *range(0xA0, 0x100), *range(0x2010, 0x2027), *range(0x2190, 0x2194), 0x2212}
FACE = re.compile(r'(@font-face \{[^}]*)src: url\("[./]*fonts/([\w-]+)\.ttf"\); \}')


def with_fonts(css: str, assets: Assets) -> str:
    """The style sheet with two faces for each: the common letters, and the whole font for any other."""

    def faces(face: re.Match[str]) -> str:
        start, file = face[1], font_file(face[2])
        font = TTFont(file, recalcTimestamp=False)
        letters = set(font.getBestCmap())
        options = subset.Options(hinting=False, name_IDs=["*"], layout_features=["kern", "liga", "lnum", "tnum"])
        cutter, common = subset.Subsetter(options), io.BytesIO()
        cutter.populate(unicodes=letters & COMMON)
        cutter.subset(font)
        font.flavor = "woff"
        font.save(common)
        parts = [
            (assets.add(f"{face[2]}.ttf", file.read_bytes()), letters - COMMON),
            (assets.add(f"{face[2]}.woff", common.getvalue()), letters & COMMON),
        ]
        return "\n".join(f'{start}src: url("../{at}"); unicode-range: {_ranges(held)}; }}' for at, held in parts)

    return FACE.sub(faces, css)


def _ranges(letters: set[int]) -> str:
    runs = ([code for _, code in run] for _, run in groupby(enumerate(sorted(letters)), lambda at: at[1] - at[0]))
    return ",".join(f"U+{run[0]:X}-{run[-1]:X}" for run in runs)
