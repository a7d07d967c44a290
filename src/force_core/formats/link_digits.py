"""What writing a link and finding one have in common: its digits, versions and checksum."""

CLASSIC_VERSION, VARIANT_VERSION = 1, 2
LATEST_VERSIONS = {"g": VARIANT_VERSION, "p": CLASSIC_VERSION, "b": 1}
"""For a game's link, a puzzle's and a board's."""

# Letters and digits only: chat apps cut links at punctuation, or read it as mark-up.
DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
CHECKSUM_LENGTH = 6


def spell_checksum(crc: int) -> str:
    base = len(DIGITS)
    return "".join(DIGITS[crc // base**place % base] for place in range(CHECKSUM_LENGTH))
