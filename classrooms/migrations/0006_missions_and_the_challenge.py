from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0005_thanks_and_earlier_easing"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="challenge",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="table",
            name="free_missions",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="table",
            name="mission",
            field=models.PositiveSmallIntegerField(default=1),
        ),
    ]
