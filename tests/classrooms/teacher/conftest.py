import pytest

from classrooms.models import SchoolClass
from classrooms.preparing import class_list
from classrooms.rosters.splitting import Name


@pytest.fixture
def client(client, teacher):
    client.force_login(teacher)
    return client


@pytest.fixture
def school_class(teacher):
    """26 pupils, from Pupil-A to Pupil-Z."""
    made = SchoolClass.objects.create(teacher=teacher, name="CE2")
    class_list.bring_in(made, {n: Name(f"Pupil-{chr(65 + n)}", "") for n in range(26)}, known={})
    return made
