"""Draws each bot's delays as a row of dots, with its median marked."""

from pathlib import Path

import numpy as np

WIDTH, LEFT, RIGHT, TOP, ROW = 720, 80, 30, 44, 64
TICK_S = 0.5
COLOURS = ("#1f6feb", "#bc4c00")


def draw(delays: dict[str, list[float]], path: Path) -> None:
    answered = {name: [delay for delay in seconds if np.isfinite(delay)] for name, seconds in delays.items()}
    ticks = int(max(max(seconds) for seconds in answered.values()) / TICK_S) + 1
    bottom = TOP + ROW * len(delays)

    def x(seconds: float) -> str:
        return f"{LEFT + seconds / (ticks * TICK_S) * (WIDTH - LEFT - RIGHT):.1f}"

    shapes = [
        f'<rect width="{WIDTH}" height="{bottom + 32}" fill="white"/>',
        f'<text x="{LEFT}" y="24" font-weight="bold">End of speech to first audio, one dot a clip</text>',
    ]
    for at in np.arange(ticks + 1) * TICK_S:
        shapes.append(f'<path d="M{x(at)} {TOP}V{bottom}" stroke="#ddd"/>')
        shapes.append(f'<text x="{x(at)}" y="{bottom + 20}" text-anchor="middle">{at:g} s</text>')
    for row, ((name, seconds), colour) in enumerate(zip(answered.items(), COLOURS, strict=True)):
        middle, median = TOP + ROW * row + 40, float(np.median(delays[name]))
        shapes.append(f'<text x="12" y="{middle + 5}">{name}</text>')
        for index, delay in enumerate(seconds):
            shapes.append(
                f'<circle cx="{x(delay)}" cy="{middle + index % 5 * 5 - 10}" r="4" fill="{colour}" opacity=".5"/>'
            )
        shapes.append(f'<path d="M{x(median)} {middle - 18}v36" stroke="black" stroke-width="2"/>')
        shapes.append(f'<text x="{x(median)}" y="{middle - 23}" text-anchor="middle">{median * 1000:.0f} ms</text>')
    size = f'width="{WIDTH}" height="{bottom + 32}" font-family="sans-serif" font-size="14"'
    path.write_text("\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *shapes, "</svg>\n"]), "utf-8")
