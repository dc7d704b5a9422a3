from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0002_table_earlier_towers")]

    operations = [
        migrations.AddField(
            model_name="table", name="seats_freed", field=models.BooleanField(default=False)
        ),
    ]
