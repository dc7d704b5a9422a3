"""Short codes: a class's lasting letters, then a table's number."""

import re
import secrets
import unicodedata

# No vowel, so no word; and no letter that looks like another or like a digit.
LETTERS = "CDFHJKMNPRTWX"
LENGTH = 6
DIGITS_AS_TYPED = str.maketrans("OIL", "011")


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(LENGTH))


def read_code(typed: str) -> tuple[str, int | None] | None:
    """A class's code and, for a table's, its number. Case, spaces and dashes don't matter."""
    text = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()
    found = re.fullmatch(
        f"([{LETTERS}]{{{LENGTH}}})([0-9]{{0,2}})", text.translate(DIGITS_AS_TYPED)
    )
    if not found:
        return None
    return found[1], int(found[2]) if found[2] else None
