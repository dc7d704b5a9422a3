import subprocess
import sys

from tests.site.processes import environment

CHATTER = """
import django, logging
django.setup()
for count in range({}):
    logging.getLogger("classrooms").error("something to say" * 50 + "%s", {})
print("went on", flush=True)
"""


def chatter(lines, folder, ending="count"):
    return subprocess.Popen(
        [sys.executable, "-c", CHATTER.format(lines, ending)],
        env=environment(folder, DJANGO_SETTINGS_MODULE="debloc_site.settings"),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def test_nothing_waits_for_a_console_that_nobody_reads(tmp_path):
    with chatter(5000, tmp_path) as process:
        try:
            assert process.wait(timeout=60) == 0
            assert process.stdout.read() == "went on\n"
        finally:
            process.kill()


def test_the_last_lines_are_written_before_the_program_ends(tmp_path):
    with chatter(3, tmp_path) as process:
        assert process.communicate()[1].count("ERROR classrooms") == 3


def test_a_line_that_keeps_coming_is_written_once(tmp_path):
    with chatter(100, tmp_path, ending="count % 2") as process:
        assert process.communicate()[1].count("ERROR classrooms") == 2
