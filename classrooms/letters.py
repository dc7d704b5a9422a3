"""Comparing and sorting text whatever its capitals and accents."""

import unicodedata

# Unicode does not take these for a letter with a mark.
STROKED = str.maketrans("łøđħ", "lodh")


def folded(text: str) -> str:
    """Sorted by this, Élise comes between Eden and Emma, and Łucja after Lucie."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(STROKED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
