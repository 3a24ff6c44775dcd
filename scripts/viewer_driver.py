"""Starts build/tessera with a state folder of its own, and drives its window with xdotool."""

import os
import subprocess
import sys
import tempfile
import time
from collections import namedtuple
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TESSERA = os.environ.get("TESSERA", ROOT / "build" / "tessera")
PATIENCE = 120

# A line of the widget map that src/ui/widget_map.hpp describes.
Widget = namedtuple("Widget", "name value left top right bottom clip_top clip_bottom")


def move_to_own_display():
    """Starts the script again under Xvfb, where its clicks and keys can reach nothing else."""
    if "TESSERA_OWN_DISPLAY" not in os.environ:
        os.environ["TESSERA_OWN_DISPLAY"] = "1"
        os.execvp("xvfb-run", ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24",
                               sys.executable, *sys.argv])


class Viewer:
    def __init__(self, *arguments, **environment):
        self._folder = tempfile.TemporaryDirectory(prefix="tessera-")
        self.home = Path(self._folder.name)
        files = {"HOME": self.home, "XDG_STATE_HOME": self.home / ".state",
                 "TESSERA_WIDGET_MAP": self.home / ".widgets", "TESSERA_FRAME_LOG": self.home / ".frames"}
        self.process = subprocess.Popen([TESSERA, *arguments], cwd=self.home,
                                        env={**os.environ, **files, "TESSERA_SCALE": "1", **environment})
        self.wait_until("the first frame", self.widgets)
        self.window = self.xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid,
                                   "--name", "Tessera").split()[0]
        self.xdotool("windowfocus", self.window)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self._folder.cleanup()

    def quit(self):
        """Gives the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True,
                              text=True).stdout

    def move(self, x, y):
        """The words of xdotool that put the pointer there."""
        return ["mousemove", "--window", self.window, "--", round(x), round(y)]

    def click(self, name):
        widget = self.wait_until(name, lambda: self.find(name))
        self.xdotool(*self.move((widget.left + widget.right) / 2, (widget.top + widget.bottom) / 2),
                     "click", 1)

    def widgets(self):
        path = self.home / ".widgets"
        lines = path.read_text(errors="replace").split("\n")[:-1] if path.exists() else []
        return [Widget(*row[:2], *map(float, row[2:])) for row in (line.split("\t") for line in lines)]

    def find(self, name):
        return {widget.name: widget for widget in self.widgets()}.get(name)

    def frames(self):
        """When each frame so far began and ended, on the clock of time.monotonic."""
        lines = (self.home / ".frames").read_text().split("\n")[:-1]
        return [tuple(map(float, line.split())) for line in lines]

    def wait_until(self, what, condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            if self.process.poll() is not None:
                sys.exit(f"tessera ended with status {self.process.returncode}")
            if time.monotonic() > deadline:
                sys.exit(f"waited in vain for {what}")
            time.sleep(0.02)
        return result

    def processor_seconds(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def resident_mib(self):
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") >> 20
