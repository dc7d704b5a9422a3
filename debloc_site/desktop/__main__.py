"""What the icon of an installed Dé-bloc starts."""

from debloc_site.desktop.launcher import Launcher
from debloc_site.desktop.window import Window

if __name__ == "__main__":
    Window(Launcher()).mainloop()
