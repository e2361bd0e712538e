"""How different two worlds' palettes look."""

from math import dist, sqrt
from statistics import fmean

from PIL import ImageColor

RGB_TO_XYZ = ((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505))


def lab(colour):
    """A colour in CIELAB, where a distance of about 2 is just noticeable and one of 10 is plain at a glance."""
    channels = [value / 255 for value in ImageColor.getrgb(colour)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    of_white = [sum(weight * c for weight, c in zip(row, linear, strict=True)) / sum(row) for row in RGB_TO_XYZ]
    x, y, z = (t ** (1 / 3) if t > (6 / 29) ** 3 else t * 841 / 108 + 4 / 29 for t in of_white)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def colours(theme):
    """Every colour of a theme, role by role and act by act."""
    for act in theme.acts:
        palette, frame = act.reality_palette or theme.reality_palette, act.frame_style or theme.frame_style
        yield from (palette.sky, palette.ground, palette.paper, palette.accent, frame.band, frame.edge)
        yield act.intrusion_hue or theme.intrusion_hue


def palette_distance(first, second):
    """The root mean square of the CIELAB distances between the colours that play the same part in two themes."""
    return sqrt(fmean(dist(lab(a), lab(b)) ** 2 for a, b in zip(colours(first), colours(second), strict=True)))
