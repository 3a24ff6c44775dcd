"""Starts build/tessera with a state folder of its own, and drives its window with xdotool."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

ROOT = Path(__file__).resolve().parent.parent
TESSERA = os.environ.get("TESSERA", ROOT / "build" / "tessera")
PATIENCE = 120
Found = TypeVar("Found")


class Widget(NamedTuple):
    """A line of the widget map that src/ui/widgets/widget_map.hpp describes."""

    name: str
    value: str
    left: float
    top: float
    right: float
    bottom: float
    clip_top: float
    clip_bottom: float


def move_to_own_display() -> None:
    """Starts the script again under Xvfb, where its clicks and keys can reach nothing else."""
    if "TESSERA_OWN_DISPLAY" not in os.environ:
        os.environ["TESSERA_OWN_DISPLAY"] = "1"
        os.execvp("xvfb-run", ["xvfb-run", "--auto-servernum",
                               "--server-args=-screen 0 1920x1080x24", sys.executable, *sys.argv])


class Viewer:
    def __init__(self, *arguments: str, program: Sequence[str | Path] = (TESSERA,),
                 **environment: str) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="tessera-")
        self.home = Path(self._folder.name)
        settings = {"HOME": str(self.home), "XDG_STATE_HOME": str(self.home / ".state"),
                    "TESSERA_WIDGET_MAP": str(self.home / ".widgets"),
                    "TESSERA_FRAME_LOG": str(self.home / ".frames"), "TESSERA_SCALE": "1"}
        self.process = subprocess.Popen([*program, *arguments], cwd=self.home,
                                        env={**os.environ, **settings, **environment})
        self.wait_until("the first frame", self.widgets)
        self.window = self.xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid,
                                   "--name", "Tessera").split()[0]
        self.xdotool("windowfocus", self.window)

    def __enter__(self) -> "Viewer":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self._folder.cleanup()

    def quit(self) -> int:
        """Gives the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def xdotool(self, *words: object) -> str:
        return subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True,
                              text=True).stdout

    def move(self, x: float, y: float) -> list[object]:
        """The words of xdotool that put the pointer there."""
        return ["mousemove", "--window", self.window, "--", round(x), round(y)]

    def point_at(self, name: str, *then: object) -> None:
        widget = self.wait_until(name, lambda: self.find(name))
        self.xdotool(*self.move((widget.left + widget.right) / 2, (widget.top + widget.bottom) / 2),
                     *then)

    def click(self, name: str) -> None:
        self.point_at(name, "click", 1)

    def widgets(self) -> list[Widget]:
        path = self.home / ".widgets"
        lines = path.read_text(errors="replace").split("\n")[:-1] if path.exists() else []
        return [Widget(name, value, *map(float, box))
                for name, value, *box in (line.split("\t") for line in lines)]

    def find(self, name: str) -> Widget | None:
        return {widget.name: widget for widget in self.widgets()}.get(name)

    def value(self, name: str) -> str:
        return self.wait_until(name, lambda: self.find(name)).value

    def expect(self, name: str, value: str) -> None:
        self.wait_until(f"{name} to be {value}", lambda: self.value(name) == value)

    def frames(self) -> list[tuple[float, float]]:
        """When each frame so far began and ended, on the clock of time.monotonic."""
        lines = (self.home / ".frames").read_text().split("\n")[:-1]
        return [(float(begun), float(ended)) for begun, ended in map(str.split, lines)]

    def wait_until(self, what: str, condition: Callable[[], Found | None],
                   pause: float = 0.02) -> Found:
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            if self.process.poll() is not None:
                sys.exit(f"tessera ended with status {self.process.returncode}")
            if time.monotonic() > deadline:
                sys.exit(f"waited in vain for {what}")
            time.sleep(pause)
        return result

    def processor_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def resident_mib(self) -> int:
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") >> 20
