"""Runs a command in a real pseudo-terminal, and times what it paints."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

QUIET = 0.04  # seconds without output, after which a frame is taken to be whole


class Terminal:
    def __init__(self, *command: object, size: tuple[int, int] = (140, 40)) -> None:
        self.screen, inner = pty.openpty()
        fcntl.ioctl(inner, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        settings = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "TEXTUAL_ANIMATIONS": "none"}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(list(map(str, command)), stdin=inner, stdout=inner, stderr=inner, env=settings)
        os.close(inner)

    def wait_for(self, text: str) -> float:
        """Seconds from the start until it is on the screen."""
        painted = b""
        while text.encode() not in painted:
            painted += os.read(self.screen, 1 << 16)
        took = time.perf_counter() - self.started
        self.drain(0.3)
        return took

    def press(self, key: str) -> tuple[float, str]:
        """Seconds until the last byte of the repaint, and what was painted."""
        start = time.perf_counter()
        os.write(self.screen, key.encode())
        select.select([self.screen], [], [], 1)
        end, painted = self.drain(QUIET)
        return end - start, painted

    def drain(self, quiet: float) -> tuple[float, str]:
        last, painted = time.perf_counter(), b""
        while select.select([self.screen], [], [], quiet)[0]:
            painted += os.read(self.screen, 1 << 16)
            last = time.perf_counter()
        return last, painted.decode(errors="replace")

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.screen)
