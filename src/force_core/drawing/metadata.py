"""Alt text inside an image file, so that it stays with the picture."""

from binascii import crc32

_END_OF_PNG_HEADER = 33
_END_OF_GIF_HEADER = 13
_GIF_LOOP, _GIF_LOOP_LENGTH = b"\x21\xff\x0bNETSCAPE2.0", 19
_GIF_COMMENT, _LONGEST_GIF_BLOCK = b"\x21\xfe", 255


def described_png(png: bytes, text: str) -> bytes:
    """`png` with `text` as its Description, in a UTF-8 text chunk."""
    data = b"Description\0\0\0\0\0" + text.encode(errors="replace")
    chunk = len(data).to_bytes(4) + b"iTXt" + data + crc32(b"iTXt" + data).to_bytes(4)
    return png[:_END_OF_PNG_HEADER] + chunk + png[_END_OF_PNG_HEADER:]


def described_gif(gif: bytes, text: str) -> bytes:
    """`gif` with `text` as its comment, in UTF-8."""
    data, flags = text.encode(errors="replace"), gif[10]
    blocks = (data[i : i + _LONGEST_GIF_BLOCK] for i in range(0, len(data), _LONGEST_GIF_BLOCK))
    comment = _GIF_COMMENT + b"".join(bytes([len(block)]) + block for block in blocks) + b"\0"
    palette_length = 6 << (flags & 7) if flags & 0x80 else 0
    place = _END_OF_GIF_HEADER + palette_length
    if gif.startswith(_GIF_LOOP, place):  # Some viewers loop only if this block comes first.
        place += _GIF_LOOP_LENGTH
    return gif[:place] + comment + gif[place:]
