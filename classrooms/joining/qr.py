"""A QR code as strips of dark modules, for pages and PDFs to draw."""

from itertools import groupby
from typing import NamedTuple

import qrcode


class Strip(NamedTuple):
    x: int
    y: int  # From the top.
    length: int


def strips(text: str, mask: int | None = None) -> tuple[int, list[Strip]]:
    """With the code's width in modules, quiet zone included. Without a mask, the best is found."""
    code = qrcode.QRCode(mask_pattern=mask)
    code.add_data(text)
    rows = code.get_matrix()
    found = []
    for y, row in enumerate(rows):
        x = 0
        for dark, modules in groupby(row):
            length = len(list(modules))
            if dark:
                found.append(Strip(x, y, length))
            x += length
    return len(rows), found
