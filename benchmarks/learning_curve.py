"""The learning curve, as SVG."""

from typing import NamedTuple

WIDTH, HEIGHT = 640, 330
LEFT, RIGHT, TOP, BOTTOM = 52, 500, 34, 282
COLOURS = ("#b45309", "#1d4ed8")


class Point(NamedTuple):
    """A rate of wins, with its interval."""

    steps: int
    rate: float
    low: float
    high: float


def drawing(curves: dict[str, list[Point]], taught: dict[str, float], imitated: int) -> str:
    """A curve for each rival, beside the teacher's rate. PPO begins after `imitated` steps."""
    last = max(points[-1].steps for points in curves.values())

    def x(steps: float) -> int:
        return round(LEFT + (RIGHT - LEFT) * steps / last)

    parts = [
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        f'<path d="M{x(imitated)} {TOP}H{RIGHT}V{BOTTOM}H{x(imitated)}z" fill="#f1f5f9"/>',
        _text(LEFT - 8, TOP - 16, "Wins", "end"),
        _text(x(imitated / 2), TOP - 16, "Imitation"),
        _text(x((imitated + last) / 2), TOP - 16, "PPO"),
        _text(x(last / 2), BOTTOM + 36, "Millions of steps"),
    ]
    for rate in (0, 0.25, 0.5, 0.75, 1):
        parts.append(f'<path d="M{LEFT} {_y(rate)}H{RIGHT}" stroke="#cbd5e1"/>')
        parts.append(_text(LEFT - 8, _y(rate), f"{rate:.0%}", "end"))
    parts += [_text(x(n * 1e6), BOTTOM + 16, str(n)) for n in range(last // 10**6 + 1)]
    for place, (rival, points) in enumerate(curves.items()):
        line = " ".join(f"{x(point.steps)},{_y(point.rate)}" for point in points)
        bars = "".join(f"M{x(point.steps)} {_y(point.low)}V{_y(point.high)}" for point in points)
        row = TOP + 20 + 22 * place
        parts += [
            f'<g fill="none" stroke="{COLOURS[place]}" stroke-width="2">',
            f'<polyline points="{line}"/><path d="{bars}M{RIGHT + 12} {row}h20"/>',
            _dashes(LEFT, _y(taught[rival]), RIGHT) + "</g>",
            _text(RIGHT + 38, row, f"against {rival}", "start"),
        ]
    row = TOP + 20 + 22 * len(curves)
    parts.append(f'<g stroke="#1e293b">{_dashes(RIGHT + 12, row, RIGHT + 32)}</g>')
    parts.append(_text(RIGHT + 38, row, "the teacher", "start"))
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="13" fill="#1e293b">'
    )
    return "\n".join([head, "<title>Wins in the course of training</title>", *parts, "</svg>\n"])


def _y(rate: float) -> int:
    return round(BOTTOM - (BOTTOM - TOP) * rate)


def _text(x: int, y: int, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y + 4}" text-anchor="{anchor}">{words}</text>'


def _dashes(left: int, y: int, right: int) -> str:
    return f'<path d="M{left} {y}H{right}" stroke-width="1" stroke-dasharray="5 3"/>'
