"""Taking the page's address apart."""

import re

_ENCODED_FRAGMENT = re.compile(r"%(?:25)*23(?=[gpt]\d[0-9A-Za-z]{8}|l\d+$)")


def split_fragment(url: str) -> tuple[str, str]:
    """The address before its fragment, and the fragment, even if an app has encoded its `#`."""
    before, sign, fragment = url.partition("#")
    if not sign and (match := _ENCODED_FRAGMENT.search(url)):
        before, fragment = url[: match.start()], url[match.end() :]
    return before, f"#{fragment}" if fragment else ""
