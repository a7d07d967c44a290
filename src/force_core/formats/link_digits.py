"""What writing a link and finding one have in common: its digits, version and checksum."""

VERSION = 1

# Letters and digits only: chat apps cut links at punctuation, or read it as mark-up.
DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
CHECKSUM_LENGTH = 6


def spell_checksum(crc: int) -> str:
    base = len(DIGITS)
    return "".join(DIGITS[crc // base**place % base] for place in range(CHECKSUM_LENGTH))
