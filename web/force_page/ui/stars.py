"""Stars earned, as a row of shapes and in words."""

from force_core.drawing.markup import escape
from force_page.language import trn

_STAR = "<path d='M0-10 2.9-3.9 9.5-3.1 4.7 1.5 5.9 8.1 0 4.9-5.9 8.1-4.7 1.5-9.5-3.1-2.9-3.9z'/>"


def stars_name(earned: int, total: int = 3) -> str:
    return trn("{count} star out of {total}", "{count} stars out of {total}", earned, total=total)


def stars_html(earned: int, total: int = 3, arriving: bool = False) -> str:
    """With `arriving`, the earned stars come in one by one during a celebration."""
    stars = "".join(
        f"<svg class='{'earned' if index < earned else 'unearned'}' style='--order:{index}'"
        f" viewBox='-11 -12 22 22' aria-hidden='true'>{_STAR}</svg>"
        for index in range(total)
    )
    style, label = "star-row arriving" if arriving else "star-row", stars_name(earned, total)
    return f"<span class='{style}' role='img' aria-label='{escape(label)}'>{stars}</span>"
