from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


def store_what_was_inferred(apps: Any, schema_editor: Any) -> None:
    """The session opened last held its class's code, and a stand-in was kept by colour."""
    alias = schema_editor.connection.alias
    sessions, tables, places = (
        apps.get_model("classrooms", name).objects.using(alias)
        for name in ("Session", "Table", "Place")
    )
    holders = dict(sessions.order_by("opened_at", "pk").values_list("school_class", "pk"))
    for pk, school_class in sessions.values_list("pk", "school_class"):
        holds = holders[school_class] == pk
        sessions.filter(pk=pk).update(holds_code=holds, attended_at=models.F("opened_at"))
    for table, colours in tables.exclude(stand_ins=[]).values_list("pk", "stand_ins"):
        places.filter(table=table, colour__in=colours).update(robot="stands-in")


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0003_mentions_observations_and_goals"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveField(
            model_name="session",
            name="address_changed",
        ),
        migrations.RemoveField(
            model_name="table",
            name="robots_keep_seats",
        ),
        migrations.AddField(
            model_name="device",
            name="teacher",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="place",
            name="invitation",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AddField(
            model_name="place",
            name="robot",
            field=models.CharField(
                blank=True,
                choices=[("until-here", "Until Here"), ("stands-in", "Stands In")],
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="place",
            name="shared_aids",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="place",
            name="waits",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="session",
            name="attended_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="session",
            name="holds_code",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="table",
            name="eased",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="classroomevent",
            name="kind",
            field=models.CharField(
                choices=[
                    ("started", "Started"),
                    ("seated", "Seated"),
                    ("paused", "Paused"),
                    ("resumed", "Resumed"),
                    ("held", "Held"),
                    ("held-undone", "Held Undone"),
                    ("away", "Away"),
                    ("suggested", "Suggested"),
                    ("asked", "Asked"),
                    ("called", "Called"),
                    ("call-dropped", "Call Dropped"),
                    ("call-answered", "Call Answered"),
                    ("said", "Said"),
                    ("assessed", "Assessed"),
                    ("aids-set", "Aids Set"),
                    ("joined", "Joined"),
                    ("left", "Left"),
                    ("placed", "Placed"),
                    ("handed-over", "Handed Over"),
                    ("turned-down", "Turned Down"),
                    ("renamed", "Renamed"),
                    ("absent", "Absent"),
                    ("removed", "Removed"),
                    ("stand-in", "Stand In"),
                    ("locked", "Locked"),
                    ("shown", "Shown"),
                    ("finished", "Finished"),
                    ("reopened", "Reopened"),
                ],
                max_length=20,
            ),
        ),
        migrations.AddConstraint(
            model_name="session",
            constraint=models.UniqueConstraint(
                condition=models.Q(("holds_code", True)),
                fields=("school_class",),
                name="one_code_holder",
            ),
        ),
        migrations.RunPython(store_what_was_inferred, migrations.RunPython.noop),
        migrations.RemoveField(model_name="table", name="stand_ins"),
    ]
