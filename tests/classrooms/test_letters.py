from classrooms.letters import folded


def test_names_sort_as_in_a_register():
    register = ["Eden", "Élise", "emma", "Lucie", "Łucja", "Oscar", "Øyvind", "Zoé"]

    assert sorted(set(register), key=folded) == register
