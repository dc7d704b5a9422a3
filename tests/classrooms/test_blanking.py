import pytest
from hypothesis import given
from hypothesis import strategies as st

from classrooms.models import Pupil
from classrooms.models.notes import Mention
from classrooms.preparing.recognising import remember
from classrooms.privacy import blanking
from classrooms.privacy.names_in_text import guesses
from classrooms.rosters.splitting import Name


def people(*names):
    """Each is a first name, then perhaps a suffix and the two names in the class list."""
    made = {}
    for pk, name in enumerate(names, 1):
        first_name, suffix, first, last, *_rest = [*name.split("|"), "", "", ""]
        made[pk] = Pupil(first_name=first_name, suffix=suffix)
        remember(made[pk], Name(first, last))
    return made


def marked(note, *names):
    """Each guess, with whom it may be, and a question mark if it is not written as a name."""
    for guess in reversed(list(guesses(note, people(*names)))):
        who = "".join(map(str, guess.pupils)) + ("" if guess.likely else "?")
        note = f"{note[: guess.start]}<{who}>{note[guess.end :]}"
    return note


@pytest.mark.parametrize(
    ("names", "note", "expected"),
    [
        ("Inès", "Ana helps INES’s trio.", "Ana helps <1>’s trio."),
        ("Léa", "Le\N{COMBINING ACUTE ACCENT}a learns.", "<1> learns."),
        ("Zoé", "Zoe\N{COMBINING ACUTE ACCENT} learns.", "<1> learns."),
        ("Bo", "Bo, on the boat.", "<1>, on the boat."),
        ("Jean-Paul", "Jean Paul, or just Paul.", "<1>, or just <1>."),
        ("Jean-Paul,Paul", "Jean-Paul and Paul.", "<1> and <21>."),
        ("Marie,Marie-Lou", "Marie and Marie-Lou.", "<12> and <2>."),
        ("Adam|B.,Adam|K.", "Adam B, or Adam, helps Adam K.", "<1>, or <12>, helps <2>."),
        ("Adam|B.,Adam|K.", "Adam K. helps adam b then Adam Kowalski", "<2> helps <1> then <2>"),
        ("Adam|B.,Adam|K.", "With Adam K. Then Adam kicked.", "With <2>. Then <12> kicked."),
        ("Adam,Adam|2", "Adam 2 and Adam", "<2> and <12>"),
        ("Léa|A.,Léa|M.,Martin", "Léa a aidé Léa Martin.", "<12> a aidé <2>."),
        ("Zoé🦄", "With ZOE.", "With <1>."),
        ("Łucja", "With Lucja.", "With <1>."),
        ("محمد", "آنا ومحمد", "آنا و<1>"),
        ("=1+1", "With =1+1.", "With <1>."),
        ("Bo A.,Bo B.", "Bo, with Bo B.", "<12>, with <2>."),
        ("Will,Rose", "She will rise as Will rose.", "She <1?> rise as <1> <2?>."),
        ("Aimé", "Elle a aimé aider Aimé.", "Elle a <1?> aider <1>."),
        (
            "Léa||Léa|Roux",
            "ROUX Léa, Léa Roux, Léa. Roux, Léa roux",
            "<1>, <1>, <1>. Roux, <1> roux",
        ),
        ("Bo||Bo|van den Berg", "With Bo van den Berg’s team.", "With <1>’s team."),
        ("Bo||Bo|Da Silva,Bo|2|Bo|Dix", "So DA SILVA Bo met Bo Dix.", "So <1> met <2>."),
        ("J.P.||Jean-Paul|Roux", "Jean Paul Roux, Jean-Paul or J.P.", "<1>, <1> or <1>"),
        (",-", "Nobody - at all.", "Nobody - at all."),
    ],
)
def test_a_name_is_found_however_it_is_typed(names, note, expected):
    assert marked(note, *names.split(",")) == expected


def test_what_she_said_of_a_word_survives_an_edit_elsewhere():
    mentions = [Mention(0, 4, None), Mention(14, 16, 2), Mention(21, 25, 1)]
    kept = blanking.after_an_edit(
        "Will she help Bo and Titi?", mentions, "Good. Will she ever help Bob and Titi?"
    )
    assert kept == (Mention(6, 10, None), Mention(33, 37, 1))


@given(st.lists(st.sampled_from(["Ana", "Bo K", "bo", "É\u0301", "ß", ".", " ", "\n", "ﬁ", "-"])))
def test_taking_one_name_out_leaves_the_other_mentions_on_their_words(pieces):
    text = "".join(pieces)
    found = list(guesses(text, people("Ana", "Bo|K.")))
    mentions = [Mention(one.start, one.end, one.pupils[0]) for one in found]
    blanked, kept = blanking.without(text, mentions, [2])
    assert [blanked[one.start : one.end] for one in kept] == [
        text[one.start : one.end] for one in mentions if one.pupil == 1
    ]
    assert blanked.count(blanking.GAP) == len(mentions) - len(kept)
