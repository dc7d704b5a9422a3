import pytest

from classrooms.models import Pupil
from classrooms.privacy.blanking import without_others, without_pupil


def named(name):
    first_name, _, suffix = name.partition("|")
    return Pupil(first_name=first_name, suffix=suffix)


@pytest.mark.parametrize(
    ("pupil", "other", "note", "expected"),
    [
        ("Ana", "Inès", "Ana helps INES’s trio.", "Ana helps *’s trio."),
        ("Ana", "Léa", "Le\N{COMBINING ACUTE ACCENT}a learns.", "* learns."),
        ("Ana", "Bo", "Bo, on the boat.", "*, on the boat."),
        ("Ana", "Jean-Paul", "Jean Paul, or just Paul.", "*, or just *."),
        ("Marie", "Marie-Lou", "Marie and Marie-Lou.", "Marie and *."),
        ("Marie-Lou", "Marie", "Marie and Marie-Lou.", "* and Marie-Lou."),
        ("Adam|B", "Adam|K", "Adam B, or Adam, helps Adam K.", "Adam B, or Adam, helps *."),
        ("Ana", "Zoé🦄", "With Zoé.", "With *."),
        ("Ana", "Łucja", "With Lucja.", "With *."),
        ("Ana", "محمد", "آنا ومحمد", "آنا و*"),
        ("Ana", "=1+1", "With =1+1.", "With *."),
        ("Bo A.", "Bo B.", "Bo, with Bo B.", "Bo, with *"),
        ("", "", "Nobody.", "Nobody."),
    ],
)
def test_a_note_for_one_family_loses_other_children_s_names(pupil, other, note, expected):
    assert without_others(note, named(pupil), [named(other)], "*") == expected


@pytest.mark.parametrize(
    ("pupil", "other", "note", "expected"),
    [
        ("Łucja", "Ana", "Ana helps Lucja.", "Ana helps […]."),
        ("Zoé🦄", "Ana", "With ZOE.", "With […]."),
        ("Bo B.", "Ana", "Bo, on the boat.", "[…], on the boat."),
        ("Jean-Paul", "Ana", "Jean Paul, or just Paul.", "[…], or just […]."),
        ("Jean-Paul", "Paul", "Jean-Paul and Paul.", "[…] and Paul."),
        ("Marie", "Marie-Lou", "Marie and Marie-Lou.", "[…] and Marie-Lou."),
        ("Adam|B", "Adam|K", "Adam B, or Adam, helps Adam K.", "[…], or […], helps Adam K."),
    ],
)
def test_an_erased_pupil_leaves_a_note_and_the_others_stay(pupil, other, note, expected):
    assert without_pupil(note, named(pupil), [named(other)]) == expected
