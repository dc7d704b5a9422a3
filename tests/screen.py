"""A virtual screen, on which a test finds windows by their title and types in them."""

import os
import subprocess

from tests.services import program, wait_until


class Screen:
    def __enter__(self):
        self.xdotool = program("xdotool", "xdotool")
        options = ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
        self.server = subprocess.Popen(
            [program("Xvfb", "xvfb"), *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self.display = f":{int(self.server.stdout.readline())}"
        return self

    def __exit__(self, *error):
        self.server.terminate()
        self.server.communicate()

    def do(self, *words):
        env = os.environ | {"DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        command = [self.xdotool, *map(str, words)]
        done = subprocess.run(command, env=env, capture_output=True, timeout=60)
        return done.stdout.decode(errors="replace")

    def windows(self, title):
        return self.do("search", "--onlyvisible", "--name", title).split()

    def window(self, title):
        return wait_until(lambda: self.windows(title), seconds=180)[0]

    def press(self, title, *keys):
        self.do("windowfocus", "--sync", self.window(title), "key", "--delay", 100, *keys)
