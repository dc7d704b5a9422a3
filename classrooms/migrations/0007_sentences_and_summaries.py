import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0006_missions_and_the_challenge"),
    ]

    operations = [
        migrations.CreateModel(
            name="KeptSummary",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("language", models.CharField(max_length=10)),
                ("stamp", models.CharField(max_length=64)),
                ("text", models.TextField()),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="summaries",
                        to="classrooms.session",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "kept summaries",
                "constraints": [
                    models.UniqueConstraint(
                        fields=("session", "language"), name="one_summary_per_language"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Sentence",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField(max_length=10000)),
                ("mentions", models.JSONField(blank=True, default=list)),
                ("written_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "pupil",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sentences",
                        to="classrooms.pupil",
                    ),
                ),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sentences",
                        to="classrooms.schoolclass",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("school_class", "pupil"), name="one_sentence_per_child"
                    )
                ],
            },
        ),
    ]
