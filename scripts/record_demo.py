#!/usr/bin/env python3
"""Plays the real program in a pseudo-terminal, and films it for the README.

    cargo build --release && scripts/record_demo.py

Needs `pip install pyte pillow` and the DejaVu Sans Mono font.
"""

import os
import pty
import select
import signal
import tempfile
import termios
import time
from collections.abc import Iterator
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
COLUMNS, ROWS, CELL_W, CELL_H = 80, 24, 10, 20
FRAME_SECONDS = 0.06
RIGHT, DOWN, ESC = "\x1b[C", "\x1b[B", "\x1b"
QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 17) for weight in ("", "-Bold")]

# Keys, and the seconds to film after them.
SCRIPT: list[tuple[str, float]] = [
    ("", 1.4), (RIGHT, 0.5), ("\r\r", 1.2),
    ("2", 1.3), ("4", 1.3), ("6", 2.0), ("r", 1.8), ("\t", 2.0), (ESC, 0.1), (ESC, 0.4),
    ("0\r", 0.6), *[(column, 1.2) for column in "4435"], (ESC, 0.4),
    ("1\r", 1.4), (RIGHT, 0.3), (RIGHT, 0.4), ("\r", 1.8), (ESC, 0.4),
    ("4\r", 0.5), ("\r", 0.6), (RIGHT + "\r", 0.9), (DOWN + "\r", 0.8), (ESC, 0.4),
    ("5" + DOWN * 5, 0.6), ("\r", 0.7), ("\r", 0.5),
    *[(keys, 0.45) for keys in ("friend", "\ta pal", "\r", "because", "\ttells why", "\r", "island", "\tin the sea", "\r")],
    ("\r", 0.8), ("\r", 0.9), ("/", 1.0), (ESC, 0.4),
    ("3\r", 0.5), *[(letter, 0.55) for letter in "eaziolr"], ("\t\t", 1.2), ("t", 3.0),
]


def photograph(screen: pyte.Screen) -> Image.Image:
    """The screen as a picture. The theme gives every cell true colours."""
    image = Image.new("RGB", (screen.columns * CELL_W, screen.lines * CELL_H))
    pen = ImageDraw.Draw(image)
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell, left, top = screen.buffer[y][x], x * CELL_W, y * CELL_H
            colours = ["#888888" if name == "default" else f"#{name}" for name in (cell.fg, cell.bg)]
            ink, paper = reversed(colours) if cell.reverse else colours
            image.paste(paper, (left, top, left + CELL_W, top + CELL_H))
            if cell.data not in QUARTERS:
                pen.text((left, top), cell.data, ink, FONTS[cell.bold])
                continue
            for bit in (bit for bit in range(4) if QUARTERS.index(cell.data) >> bit & 1):
                u, v = left + bit % 2 * CELL_W // 2, top + bit // 2 * CELL_H // 2
                image.paste(ink, (u, v, u + CELL_W // 2, v + CELL_H // 2))
    return image


def read_frames(terminal: int, script: list[tuple[str, float]]) -> Iterator[bytes]:
    """What the program writes during each frame of the script."""
    for keys, seconds in script:
        os.write(terminal, keys.encode())
        for _ in range(round(seconds / FRAME_SECONDS)):
            time.sleep(FRAME_SECONDS)
            output = b""
            while select.select([terminal], [], [], 0)[0]:
                output += os.read(terminal, 1 << 16)
            yield output


def film(arguments: list[str], screen: pyte.Screen, script: list[tuple[str, float]]) -> list[bytes]:
    """Runs the program in a new home folder, in a window of the screen's size."""
    with tempfile.TemporaryDirectory() as home:
        pid, terminal = pty.fork()
        if pid == 0:
            os.chdir(home)
            termios.tcsetwinsize(0, (screen.lines, screen.columns))
            variables = {"HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
            variables["PATH"] = os.environ["PATH"]
            command = ["parlour", *arguments, "--seed", "1", "--theme", "dark"]
            os.execve(ROOT / "target/release/parlour", command, variables)
        outputs = list(read_frames(terminal, script))
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
    return outputs


def record_still(name: str, arguments: list[str], screen: pyte.Screen, script: list[tuple[str, float]]) -> None:
    """Keeps only the last frame."""
    pyte.ByteStream(screen).feed(b"".join(film(arguments, screen, script)))
    photograph(screen).quantize(64, dither=Image.Dither.NONE).save(ROOT / "assets/pictures" / name)


def record_demo() -> None:
    screen = pyte.Screen(COLUMNS, ROWS)
    outputs = film([], screen, SCRIPT)
    stream = pyte.ByteStream(screen)
    frames: list[Image.Image] = []
    durations: list[int] = []
    for output in outputs:
        if output:
            stream.feed(output)
            frames.append(photograph(screen).quantize(64, dither=Image.Dither.NONE))
            durations.append(0)
        if durations:
            durations[-1] += round(FRAME_SECONDS * 1000)
    target = ROOT / "assets/pictures/demo.gif"
    target.parent.mkdir(exist_ok=True)
    frames[0].save(target, save_all=True, append_images=frames[1:], duration=durations, loop=0)
    print(f"{target.name}: {len(frames)} frames, {target.stat().st_size // 1024} KiB")


if __name__ == "__main__":
    record_demo()
    tournament = "tournament four club expert casual beginner alphabeta:4 mcts:300 random --games 40"
    record_still("tournament.png", tournament.split(), pyte.Screen(120, 40), [("", 14.0)])
    search = "search tictactoe xox/o../.x. --with alphabeta"
    record_still("search.png", search.split(), pyte.Screen(100, 28), [("", 0.5), (RIGHT * 26, 0.5)])
