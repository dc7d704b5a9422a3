import django.db.models.deletion
import django.utils.timezone
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models.functions import Coalesce


def date_classes_by_their_first_session(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    sessions = apps.get_model("classrooms", "Session").objects.order_by("created_at")
    first = sessions.filter(school_class=models.OuterRef("pk")).values("created_at")[:1]
    classes = apps.get_model("classrooms", "SchoolClass").objects.using(editor.connection.alias)
    classes.update(created_at=Coalesce(models.Subquery(first), "created_at"))


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="pupil",
            name="first_name_digest",
            field=models.CharField(blank=True, max_length=8),
        ),
        migrations.AddField(
            model_name="pupil",
            name="surname_digest",
            field=models.CharField(blank=True, max_length=8),
        ),
        migrations.AddField(
            model_name="schoolclass",
            name="archived",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="schoolclass",
            name="created_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.CreateModel(
            name="PastClass",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("to_the_end", models.BooleanField(default=False)),
                (
                    "pupil",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="past_classes",
                        to="classrooms.pupil",
                    ),
                ),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moved_on",
                        to="classrooms.schoolclass",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "past classes",
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("pupil", "school_class"), name="each_past_class_once"
                    )
                ],
            },
        ),
        migrations.RunPython(date_classes_by_their_first_session, migrations.RunPython.noop),
    ]
