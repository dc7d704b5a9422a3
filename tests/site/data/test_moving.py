import json
from random import Random

import psycopg
from django.core.management import call_command

from debloc_site.demo import pupils
from games.models import Event
from tests.services import PostgreSQL
from tests.site.processes import debloc, refusal

DUMP = ["dumpdata", "--exclude=auth", "--exclude=contenttypes"]


def test_a_laptops_data_moves_to_postgresql_whole(lessons, outsider, tmp_path):
    lesson = lessons.prepare(["Łucja", "محمد", "Bo"], level="discovery")
    lesson.session.school_class.colleagues.add(outsider)
    tablet = lesson.tablet()
    lesson.teacher_does("start")
    pupils.play(tablet, Random(1))
    lessons.close()
    call_command("backup", tmp_path / "laptop.zip")
    call_command(*DUMP, output=tmp_path / "laptop.json")

    with PostgreSQL() as postgresql:
        url = postgresql.new_database()
        hosted = {"data": tmp_path / "hosted", "DEBLOC_DATABASE_URL": url}
        moved = debloc("move_to_postgresql", tmp_path / "laptop.zip", **hosted)
        assert "rows were copied" in moved.stdout, moved.stderr
        on_the_laptop = json.loads((tmp_path / "laptop.json").read_text(encoding="utf-8"))
        assert json.loads(debloc(*DUMP, **hosted).stdout) == on_the_laptop

        with psycopg.connect(url) as database:
            times = database.execute("SELECT at FROM games_event ORDER BY number").fetchall()
            (next_id,) = database.execute("SELECT nextval('games_event_id_seq')").fetchone()
        assert times == list(Event.objects.values_list("at"))
        assert next_id == Event.objects.latest("id").id + 1

        again = debloc("move_to_postgresql", tmp_path / "laptop.zip", **hosted)
        assert "already has accounts" in refusal(again)
