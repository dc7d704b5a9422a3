"""What a column holds, from its heading in French, English, Dutch or a neighbouring language."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from itertools import islice

from .cells import Row, vocabulary, words


class Holds(Enum):
    FIRST = auto()
    USUAL_FIRST = auto()
    LAST = auto()
    USUAL_LAST = auto()
    PARTICLE = auto()
    NAME = auto()  # A surname, a first name or both: the other columns tell.
    FIRST_THEN_LAST = auto()
    LAST_THEN_FIRST = auto()
    PUPIL = auto()
    CLASS = auto()
    YEAR = auto()
    ROLE = auto()
    STATUS = auto()
    ENABLED = auto()
    ID = auto()
    EMAIL = auto()
    BIRTH = auto()
    PARENT = auto()
    ARRIVAL = auto()
    OTHER = auto()


FIRST = vocabulary(
    """
    prenom prenoms prenom1 1erprenom premierprenom first firstname firstnames fname forename
    forenames given givenname givennames christianname voornaam voornamen vorname vornamen
    nombrepila primeironome nomeproprio imie fornamn fornavn virnumm
    """
)
LAST = vocabulary(
    """
    nomfamille nomnaissance nompatronymique patronyme last lastname lastnames lname surname surnames
    family familyname achternaam familienaam nachname familienname zuname apellido apellidos
    apellido1 primerapellido cognome cognoms apelido sobrenome nazwisko efternamn etternavn
    longname langname
    """
)
NAME = vocabulary("nom noms name names naam namen nombre nombres nome numm")
HEADINGS = {
    Holds.FIRST: FIRST,
    Holds.LAST: LAST,
    Holds.NAME: NAME,
    Holds.USUAL_FIRST: vocabulary(
        "prenomusage prenomusuel preferredfirstname preferredforename preferredname knownas "
        "roepnaam rufname"
    ),
    Holds.USUAL_LAST: vocabulary("nomusage nomusuel preferredlastname preferredsurname"),
    Holds.PARTICLE: vocabulary("tussenvoegsel tussenvoegsels tussenv voorvoegsel voorvoegsels"),
    Holds.FIRST_THEN_LAST: vocabulary("fullname displayname nomaffichage weergavenaam")
    | {first + last for first in FIRST for last in LAST | NAME}
    | {name + last for name in NAME for last in LAST},
    Holds.LAST_THEN_FIRST: {last + first for first in FIRST for last in LAST | NAME}
    | {last + name for name in NAME for last in LAST},
    Holds.PUPIL: vocabulary(
        "nomcomplet identite volledigenaam vollstandigername nombrecompleto nomecompleto nominativo"
    ),
    Holds.CLASS: vocabulary(
        """
        classe classes libelleclasse nomclasse class classname classroom homeroom form reg reggroup
        registrationgroup tutorgroup division klas klasnaam klascode klasgroepsnaam stamgroep klasse
        klassename clase turma
        """
    ),
    Holds.YEAR: vocabulary(
        "groupe group groep groepsnaam gruppe grupo section niveau grade grades gradelevel year "
        "yeargroup leerjaar"
    ),
    Holds.ROLE: vocabulary("role roles rol rolle ruolo profil fonction type usertype"),
    Holds.STATUS: vocabulary("status statut etat enrolmentstatus enrollmentstatus"),
    Holds.ENABLED: vocabulary("enableduser enabled active actif actief"),
    Holds.ID: vocabulary(
        "id sourcedid ine upn participantidupn username gebruikersnaam internnummer stamnummer"
    ),
    Holds.EMAIL: vocabulary("email emailaddress adresseemail emailadres mail courriel"),
    Holds.BIRTH: vocabulary(
        "nele neele datenaissance datebirth dob birthdate geboortedatum geburtsdatum"
    ),
    Holds.ARRIVAL: vocabulary(
        "firstjoin jointime useraction timestamp horodatage horodateur heurearrivee "
        "premiereparticipation actionutilisateur tijdstempel"
    ),
    Holds.OTHER: vocabulary("sexe sex gender geslacht geschlecht age n no nr numero"),
}
# The earlier kind wins: "first name" is not "first" then "name".
MEANINGS = {heading: holds for holds in reversed(HEADINGS) for heading in HEADINGS[holds]}
WHOLE_NAMES = (Holds.LAST_THEN_FIRST, Holds.FIRST_THEN_LAST, Holds.NAME, Holds.PUPIL)

PUPIL_WORDS = vocabulary(
    """
    eleve eleves enfant enfants apprenant etudiant student students pupil pupils child learner
    participant attendee leerling leerlingen kind deelnemer schuler schulerin schueler alumno
    alumnos alumna alunno alunni studente aluno
    """
)
PARENTS = vocabulary(
    "parent parents guardian relative relationship mother father responsable parente tuteur mere "
    "pere ouder eltern"
)
ADULTS = PARENTS | vocabulary(
    """
    teacher teachers instructor coach staff aide assistant proctor admin administrator organizer
    organiser coorganizer owner enseignant enseignante professeur personnel administrateur aesh
    atsem organisateur organisatrice leerkracht leraar docent beheerder organisator lehrer lehrerin
    lehrkraft profesor docente organizador
    """
)
ROLES = PUPIL_WORDS | ADULTS
SMALL_WORDS = vocabulary("de d du des del l la s of the van et and en und y e a in legal officiel")


@lru_cache(maxsize=4096)
def meaning(heading: str) -> Holds | None:
    """What a heading announces. A code after it, as in "Full name (FULL_NAME)", adds nothing."""
    if not PARENTS.isdisjoint(words(heading)):
        return Holds.PARENT
    if coded := re.fullmatch(r"(.+?) ?[(（](.+)[)）]", heading):
        heading = coded[1] if coded[2].isupper() or words(coded[1]) == words(coded[2]) else heading
    said = words(heading)
    if holds := MEANINGS.get("".join(said)):
        return holds
    said = words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading))
    rest = "".join(word for word in said if word not in PUPIL_WORDS and word not in SMALL_WORDS)
    if not rest:
        return None if PUPIL_WORDS.isdisjoint(said) else Holds.PUPIL
    return MEANINGS.get(rest)


def positions(row: Row) -> dict[Holds, int]:
    """The first column of each kind, if this row is read as headings."""
    found: dict[Holds, int] = {}
    for column, cell in enumerate(row):
        if holds := meaning(cell):
            found.setdefault(holds, column)
    return found


def role_column(rows: Iterable[Row]) -> int | None:
    """The column, if any, that says "Student" or "Teacher" beside most names."""
    for at, cells in enumerate(zip(*islice(rows, 100), strict=True)):
        roles = sum("".join(words(cell)) in ROLES for cell in cells if cell)
        if roles > 1 and roles * 2 > len(cells):
            return at
    return None


def heading_score(row: Row) -> int:
    """How surely this row heads a list of people: 0 if it is no row of headings."""
    found = positions(row)
    named = found.keys() & {Holds.FIRST, Holds.USUAL_FIRST, Holds.LAST, *WHOLE_NAMES}
    filled = [cell for cell in row if cell]
    is_total = len(filled) == 2 and filled[1].isdigit()  # "Pupils; 26"
    if is_total:
        return 0
    if not named:
        known = sum(meaning(cell) not in (None, Holds.PARENT) for cell in filled)
        return int(known > max(1, len(filled) / 2))
    return 10 * min(len(named - {Holds.PUPIL}), 2) + min(len(found), 3)
