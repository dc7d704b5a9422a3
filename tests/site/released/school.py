"""Run inside a release, by its `debloc shell`: a class and its sessions, ready to play."""

from classrooms import names
from classrooms.lesson.changes import changing_session
from classrooms.models import Note, Pairing, SchoolClass
from debloc_site.accounts.models import Teacher

FIRST_NAMES = ["Łucja", "محمد", "Léa", "Léa", "Will", "Zoé", "Barnabé", "Samira"]
SETTINGS = {
    "Łucja": {"aids": {"input": "one-switch", "scan_seconds": 2.5}, "language": "fr"},
    "محمد": {"aids": {"large": True, "messages": True}, "easy_landing": True},
    "Zoé": {"helped": True},
    "Samira": {"adult": True},
}

owner = Teacher.objects.get()
colleague = Teacher.objects.create(username="Mme N’Diaye", password=owner.password)
school_class = SchoolClass.objects.create(teacher=owner, name="CE2 « Hérissons »")
school_class.colleagues.add(colleague)

pupils = []
for first_name in FIRST_NAMES:
    pupil = names.new_pupil(school_class, pupils, first_name)
    for field, value in SETTINGS.get(first_name, {}).items():
        setattr(pupil, field, value)
    pupil.save()
    pupils.append(pupil)
Pairing.objects.create(one=pupils[0], other=pupils[4], together=False)

for title in ["Played to the end", "Finished for today", "Left open"]:
    session = school_class.sessions.create(title=title)
    with changing_session(session.pk):
        for number, group in enumerate([pupils[:4], pupils[4:]], 1):
            table = session.tables.create(number=number, goal=number if number > 1 else None)
            for pupil in group:
                session.places.create(pupil=pupil, table=table)
    Note.objects.create(session=session, table=table, text="Will waited for Barnabé.", prints=True)
    Note.objects.create(session=session, pupil=pupils[0], text="Elle a aidé Zoé.\n=1+1 <b>")
    Note.objects.create(session=session, pupil=pupils[6], text="Goes with its pupil.")
