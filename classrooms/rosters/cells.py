"""What one cell holds: a name, or something else that lists contain."""

import re
import unicodedata
from contextlib import suppress

from classrooms.letters import folded

Row = list[str]

MAX_CELL = 200
# Control characters, and the invisible marks that come along with a copy and paste.
INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
EXCEL_TEXT = re.compile(r'^="(.*)"$')
BULLET = re.compile(
    r"""^(?: \(?\d{1,4}\s*[.):°/–—-]+\s*(?=\D) | \d{1,3}\s+ | [a-z]\)\s+
           | [•◦▪▫■□●○‣⁃·∙☐☑✓✔➢►→\uf0b7]\s* | [-–—*+>]+\s*(?=[^\W\d]) )""",
    re.VERBOSE,
)
# A line copied from a PDF goes on after the name, with a date of birth or an address.
DETAILS = re.compile(r"(\S+(?: \S+)*? (\S+)) (?:\d{1,4}[/.-]\d\d?[/.-]\d{2,4}|\S+@\S).*")
REMARK = re.compile(r"\s+[(\[][^()\[\]]{3,}[)\]]$")
DASH = re.compile(r"\s+[-–—→]+>?\s*")
NOT_A_NAME = re.compile(
    r"""\d[/:.h-]\d | \d{3} | \w@\w | ://                 # a date, a number, an address
      | :$ | :\s | ^\# | ^// | ^``` | ^page\s*\d          # a caption, a comment
      | ^n/a$ | ^null$
      | ^\d+\s*[a-z]{0,3}\d?(\s\w)?$                      # a class: 3B, 6e A
      | ^(cp|ce|cm|gs|ms|ps)\s?\d?(\W+\w{1,3})?$          # a French class: CE2 B""",
    re.IGNORECASE | re.VERBOSE,
)


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Words of titles, totals and footers, which no child is called.
TITLE_WORDS = vocabulary(
    """
    total totals totaux totaal totale subtotal gesamt summe effectif effectifs aantal anzahl nombre
    moyenne average gemiddelde count liste listes lijst klaslijst klassenliste namenlijst lista
    elenco roster register classe classes class klas klasse clase groupe group groep grade year
    table tafel ecole school basisschool schule escuela scuola college academy annee schooljaar
    eleve eleves pupil pupils student students leerling leerlingen schuler alumnos alunni enfants
    children filles garcons girls boys meisjes jongens edite edition imprime genere exporte export
    exported printed generated created updated afgedrukt gedruckt enseignant enseignante professeur
    maitresse teacher leerkracht lehrer mme mlle madame monsieur mr mrs juf summary participants
    activities report rapport confidential confidentiel signature prenom surname voornaam
    """
)
# The same, but only alone in their cell: each is also somebody's surname.
TITLE_CELLS = vocabulary("date points pointspossible maxpoints duedate sum mean notes source")


def tidy(cell: str) -> str:
    """The cell's text, composed, on one line and with single spaces."""
    if "Ã" in cell:  # "LÃ©a": UTF-8 that was opened as Windows-1252 and saved again.
        with suppress(UnicodeError):
            cell = cell.encode("cp1252").decode()
    text = " ".join(INVISIBLE.sub("", cell[: MAX_CELL * 2]).split())
    return unicodedata.normalize("NFC", EXCEL_TEXT.sub(r"\1", text))[:MAX_CELL]


def words(text: str) -> list[str]:
    """The words of a text, without case, accents or punctuation."""
    return re.findall(r"[^\W_]+", folded(text))


def bare(cell: str) -> str:
    """A name without its number or bullet before, and its remark or comma after."""
    text = BULLET.sub("", cell)
    if (line := DETAILS.fullmatch(text)) and line[2][0].isupper():
        text = line[1]
    name, *after = DASH.split(REMARK.sub("", text), maxsplit=1)
    if after and name.isupper() and after[0].rpartition(" ")[2].istitle():  # "ROUX - Léa"
        name = f"{name} {after[0]}"
    return REMARK.sub("", name).strip(" ,;")


def could_be_name(text: str) -> bool:
    """Whether this is neither a number, a date, an address, a rule nor a sentence."""
    written = any(c.isalpha() or c == "=" or unicodedata.category(c) == "So" for c in text)
    ruled = re.fullmatch(r"[\s=_\u2500-\u257f-]+", text)
    return written and not ruled and text.count(" ") < 8 and not NOT_A_NAME.search(text)


def is_title(text: str) -> bool:
    said = words(text)
    return "".join(said) in TITLE_CELLS or not TITLE_WORDS.isdisjoint(said)


def is_name(text: str) -> bool:
    return could_be_name(text) and not is_title(text)
