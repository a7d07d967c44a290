"""Measuring what Chromium has put in a PDF."""

import re
import zlib

_MM_IN_A_POINT = 25.4 / 72
_STEP = re.compile(r"^(?:(q)|(Q)|([-\d.e ]+) cm|-1 0 m\n1 0 l)$", re.MULTILINE)


def page_count(pdf: bytes) -> int:
    return len(re.findall(rb"/Type /Page\b", pdf))


def crosses(pdf: bytes) -> list[tuple[float, float]]:
    """Where the crosses of a printed board are, in millimetres from the paper's bottom left."""
    found = []
    for stream in re.findall(rb"/FlateDecode[^>]*>> stream\n(.*?)\nendstream", pdf, re.DOTALL):
        # The scale and the origin. Nothing round a cross is rotated.
        stack = [(1.0, 1.0, 0.0, 0.0)]
        for save, restore, matrix in _STEP.findall(zlib.decompress(stream).decode("latin-1")):
            across, up, x, y = stack[-1]
            if save:
                stack.append(stack[-1])
            elif restore:
                stack.pop()
            elif matrix:
                a, _, _, d, e, f = map(float, matrix.split())
                stack[-1] = across * a, up * d, x + across * e, y + up * f
            else:
                found.append((x * _MM_IN_A_POINT, y * _MM_IN_A_POINT))
    return found
