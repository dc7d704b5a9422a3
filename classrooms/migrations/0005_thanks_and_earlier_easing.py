from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0004_seats_and_codes_are_stored"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="eased_before",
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
                    ("thanked", "Thanked"),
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
    ]
