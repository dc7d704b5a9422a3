"""A lesson for 26 pupils at six tables, with all that goes wrong in one.

The teacher does everything through her pages, on a `debloc serve` of her own. The slow table's two
tablets are in Chromium, and the seven others are socket clients.
"""

from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from tests.browser.reference_lesson import arriving, finishing, playing, preparing, resuming
from tests.browser.school import Room
from tests.browser.teachers import LAPTOP
from tests.site.processes import Server


@pytest.fixture
def day(tmp_path, new_page):
    """What the steps share: her site, her screens, the tablets, and who sits where."""
    with ExitStack() as running:
        server = running.enter_context(Server(tmp_path / "data", DEBLOC_GAME_SEED="reference"))
        room = running.enter_context(closing(Room(server.url)))
        laptop = new_page(viewport=LAPTOP)
        yield SimpleNamespace(
            running=running, server=server, room=room, new_page=new_page, laptop=laptop
        )


def test_the_reference_lesson(day):
    preparing.she_imports_her_class(day)
    preparing.she_keeps_two_pupils_apart(day)
    preparing.the_site_forms_the_tables(day)
    preparing.she_eases_the_rules_for_one_child(day)
    preparing.she_tries_a_game_with_robots(day)
    preparing.she_checks_with_a_tablet_and_prints_the_tents(day)
    arriving.she_opens_the_projector_and_her_phone(day)
    arriving.one_pupil_is_absent_and_the_others_join(day)
    arriving.a_pupil_at_the_wrong_table_is_moved(day)
    arriving.she_starts_all_tables(day)
    arriving.the_absent_pupil_arrives(day)
    playing.the_wifi_drops(day)
    playing.a_tablet_dies(day)
    playing.a_table_calls_and_she_undoes_a_mis_tap(day)
    playing.she_settles_a_square(day)
    playing.a_robot_stands_in_for_a_pupil_at_the_nurses(day)
    playing.she_pauses_to_talk(day)
    playing.she_eases_the_slow_tables_rules(day)
    playing.a_table_finishes_early_and_plays_a_harder_round(day)
    finishing.the_bell_rings(day)
    finishing.she_leads_the_debrief_and_closes_the_laptop(day)
    resuming.next_week_the_site_has_another_address(day)
    resuming.the_slow_table_resumes_where_it_stopped(day)
    resuming.she_prints_the_report(day)
