"""Photographs the installer and the window for the guides: `python -m tests.packages.pictures`.

It takes the installer from dist/, and needs Debian's `locales` to make Wine speak French.
"""

import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import ImageGrab, ImageOps

from tests.packages.wine import Wine
from tests.screen import Screen

ROOT = Path(__file__).parents[2]
ADDRESS_ON_SHOW = "http://192.168.1.20:8000"  # Only printed.
LANGUAGES = {"en_GB": ("", "bloc is running"), "fr_FR": (".fr", "bloc est en marche")}


def photograph(screen, title, file):
    window = screen.window(title)
    time.sleep(3)  # Nothing tells when it has been painted.
    lines = screen.do("getwindowgeometry", "--shell", window).split()
    box = {name: int(value) for name, value in (line.split("=") for line in lines)}
    edges = box["X"], box["Y"], box["X"] + box["WIDTH"], box["Y"] + box["HEIGHT"]
    picture = ImageGrab.grab(edges, xdisplay=screen.display)
    ImageOps.expand(picture, 1, "#8a7a66").save(file, optimize=True)


def speak(wine, locale, folder):
    name = f"{locale}.UTF-8"
    subprocess.run(["localedef", "-i", locale, "-f", "UTF-8", folder / name], check=True)
    wine.env |= {"LOCPATH": str(folder), "LC_ALL": name, "DEBLOC_URL": ADDRESS_ON_SHOW}


def main():
    installer = max(ROOT.glob("dist/*-setup.exe"))
    for locale, (suffix, running) in LANGUAGES.items():
        with TemporaryDirectory() as folder, Screen() as screen:
            speak(wine := Wine(Path(folder), screen), locale, Path(folder))
            with wine:
                wine.run(installer, "/S")
                wine.double_click(wine.icons[0])
                photograph(screen, running, ROOT / f"docs/images/window{suffix}.png")
                wine.run("start", "/unix", installer)
                photograph(screen, "Setup|Installation", ROOT / f"docs/images/setup{suffix}.png")


if __name__ == "__main__":
    main()
