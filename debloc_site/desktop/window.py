"""The small window that stands for the running site."""

import sys
import tkinter as tk
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from tkinter import filedialog, font, ttk

from debloc_site.desktop.computer import gettext as _
from debloc_site.desktop.launcher import Launcher
from debloc_site.desktop.status import Status

LOGO = Path(__file__).with_name("logo.png")
# As in the site's tokens.css.
PAPER, SAND, EDGE, INK, MUTED = "#fff7e6", "#fbebc8", "#8a7a66", "#33283c", "#62566a"
PRIMARY, PRIMARY_DARK, DANGER = "#0a6c74", "#06474d", "#a82a1e"
WIDTH = "340p"
LOOK_MILLISECONDS = 100


class Window(tk.Tk):
    def __init__(self, launcher: Launcher) -> None:
        if sys.platform == "win32":
            import ctypes

            # Sharp letters on a fine screen, and our picture in the taskbar instead of Python's.
            ctypes.windll.user32.SetProcessDPIAware()
            ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Debloc.Window")
        super().__init__(className="debloc")
        self.launcher, self.asking = launcher, False
        self.shown: tuple[Status, bool] | None = None
        self.logo = tk.PhotoImage(file=LOGO)
        if sys.platform != "darwin":  # The app has a finer one.
            self.iconphoto(True, self.logo)
        self.resizable(False, False)
        self.dress()
        self.page = ttk.Frame(self)
        self.protocol("WM_DELETE_WINDOW", self.ask_to_stop)
        self.createcommand("::tk::mac::Quit", self.ask_to_stop)
        self.createcommand("::tk::mac::ReopenApplication", self.open_site)
        self.bind_class("TButton", "<Return>", lambda event: event.widget.event_generate("<space>"))
        self.look()
        self.update_idletasks()
        launcher.start()

    def dress(self) -> None:
        family = font.nametofont("TkDefaultFont").actual("family")
        size = 14 if sys.platform == "darwin" else 11  # A Mac's points are smaller.
        style = ttk.Style(self)
        style.theme_use("clam")  # The only one that takes colours on every system.
        style.configure(".", background=PAPER, foreground=INK, font=(family, size))
        style.configure("TLabel", wraplength=WIDTH)
        style.configure("Title.TLabel", font=(family, size + 4, "bold"), wraplength="280p")
        style.configure("Address.TLabel", font=(family, size + 8, "bold"), foreground=PRIMARY)
        style.configure("Hint.TLabel", foreground=MUTED)
        style.configure("Notice.TLabel", foreground=DANGER)
        style.configure("TProgressbar", troughcolor=SAND, bordercolor=SAND, background=PRIMARY)
        for name, fill, pressed, ink, edge in [
            ("TButton", "white", SAND, INK, EDGE),
            ("Main.TButton", PRIMARY, PRIMARY_DARK, "white", PRIMARY_DARK),
        ]:
            style.configure(name, background=fill, foreground=ink, focuscolor=ink, bordercolor=edge)
            style.configure(name, lightcolor=fill, darkcolor=fill, padding=("8p", "6p"), width=-8)
            style.map(name, background=[("active", pressed)])
        self.configure(background=PAPER)

    def look(self) -> None:
        status = self.launcher.status
        if status.stage == "stopped":
            self.destroy()
            return
        self.asking &= status.in_lesson
        if self.shown != (status, self.asking):
            self.shown = status, self.asking
            self.draw(status)
        self.after(LOOK_MILLISECONDS, self.look)

    def draw(self, status: Status) -> None:
        self.page.destroy()
        self.page = ttk.Frame(self, padding="16p")
        self.page.pack(fill="both", expand=True)
        ttk.Frame(self.page, width=WIDTH).pack()
        match status.stage:
            case "running" if self.asking:
                self.heading(_("Stop during the lesson?"))
                self.say(_("The tablets will wait until you start it again. Every move is saved."))
                self.buttons((_("Keep it running"), self.carry_on), (_("Stop"), self.stop))
            case "running":
                self.draw_running(status)
            case "failed":
                self.draw_failure(status)
            case stage:
                starting = stage == "starting"
                self.heading(_("Dé-bloc is starting…") if starting else _("Dé-bloc is stopping…"))
                bar = ttk.Progressbar(self.page, mode="indeterminate", maximum=20)
                bar.pack(fill="x", pady="12p")
                bar.start(LOOK_MILLISECONDS)
        # Last: a key pressed on hearing the new title must find its button in place.
        self.update_idletasks()
        self.title(self.news)

    def draw_running(self, status: Status) -> None:
        self.heading(_("Dé-bloc is running"))
        if status.address:
            self.say(_("Address for the tablets:"))
            ttk.Label(self.page, text=status.address, style="Address.TLabel").pack(anchor="w")
        else:
            self.say(_("For tablets: no network, but you can play on this computer."))
        if status.sentence:
            self.say(status.sentence, "Notice.TLabel")
        if status.in_lesson:
            self.say(_("A lesson is in progress: the computer stays awake."), "Hint.TLabel")
        else:
            self.say(_("Leave this window open while you use the site."), "Hint.TLabel")
        self.buttons(
            (_("Open"), self.open_site),
            (_("Stop"), self.ask_to_stop),
            (_("I forgot my password"), lambda: self.launcher.orders.put("password")),
        )

    def draw_failure(self, status: Status) -> None:
        self.heading(_("Dé-bloc is not running"))
        self.say(status.sentence)
        remedies = {
            "backup": [(_("Save a backup"), self.save_backup)],
            "restore": [(_("Restore a backup"), self.restore_backup)],
        }
        again = (_("Try starting again"), self.launcher.start)
        self.buttons(*remedies.get(status.remedy or "", []), again, (_("Close"), self.destroy))

    def heading(self, text: str) -> None:
        self.news = text
        label = ttk.Label(self.page, text=f" {text}", style="Title.TLabel")
        label.configure(image=self.logo, compound="left")
        label.pack(anchor="w")

    def say(self, text: str, style: str = "TLabel") -> None:
        ttk.Label(self.page, text=text, style=style).pack(anchor="w", pady=("8p", 0))

    def buttons(self, *choices: tuple[str, Callable[[], object]]) -> None:
        """The first is the usual one."""
        row = ttk.Frame(self.page)
        row.pack(fill="x", pady=("14p", 0))
        for number, (text, command) in enumerate(choices):
            button = ttk.Button(row, text=text, command=command)
            button.pack(side="left", fill="x", expand=True, padx=("6p" if number else 0, 0))
            if not number:
                button.configure(style="Main.TButton")
                button.focus_set()

    def open_site(self) -> None:
        if self.state() == "iconic":  # On Windows, this takes the focus from her button.
            self.deiconify()
        self.launcher.orders.put("open")

    def ask_to_stop(self) -> None:
        if self.launcher.status.stage == "failed":
            self.destroy()
        elif self.launcher.status.in_lesson:
            self.asking = True
            self.deiconify()
        else:
            self.stop()

    def carry_on(self) -> None:
        self.asking = False

    def stop(self) -> None:
        self.launcher.orders.put("stop")

    def save_backup(self) -> None:
        name = f"debloc-{datetime.now(UTC).astimezone():%Y-%m-%d}.zip"
        if file := filedialog.asksaveasfilename(initialfile=name, defaultextension=".zip"):
            self.launcher.start(("backup", Path(file)))

    def restore_backup(self) -> None:
        if file := filedialog.askopenfilename(filetypes=[("zip", "*.zip")]):
            self.launcher.start(("restore", Path(file)))
