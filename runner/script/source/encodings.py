"""Turns a file's bytes into text."""

import re
from typing import NamedTuple

# What editors save as. Given every encoding, chardet often takes Windows-1252 for one of DOS or of a mainframe.
_CANDIDATES = (
    *("utf-16", "utf-32", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("koi8-r", "cp932", "euc_jis_2004", "gb18030", "big5hkscs", "cp949"),
)
_LEAST_CONFIDENCE = 0.07  # a foreign sentence scores more; a stray "naïve" in English, taken for Baltic, scores less
_COMMON_IN_UTF8 = "[À-ÿ‐-…\ufeff]"
REPLACEMENT = "\ufffd"


class Decoded(NamedTuple):
    text: str
    legacy: str = ""  # the name of its encoding, if that is not one of Unicode's
    stray: int | None = None  # the first byte that does not belong in a UTF-8 file. Each is now a REPLACEMENT.


def decode(data: bytes) -> Decoded:
    """Raises UnicodeDecodeError if it is not text."""
    try:
        return Decoded(data.decode())
    except UnicodeDecodeError as error:
        if _is_mostly_utf8(text := data.decode(errors="replace")):
            return Decoded(text, stray=data[error.start])
    import chardet  # slow to import, and few files need it

    guess = chardet.detect(data, max_bytes=len(data), include_encodings=_CANDIDATES)
    name = guess["encoding"] if guess["encoding"] and guess["confidence"] >= _LEAST_CONFIDENCE else "Windows-1252"
    return Decoded(data.decode(name), "" if name.upper().startswith("UTF") else name)


def _is_mostly_utf8(text: str) -> bool:
    """Bytes of another encoding sometimes pass for UTF-8, as É” does, but seldom for a common character."""
    broken = text.count(REPLACEMENT)
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    return sound > broken or (sound == broken and bool(re.search(_COMMON_IN_UTF8, text)))
