from tests.classrooms.teacher.conftest import client, school_class

__all__ = ["client", "school_class"]
