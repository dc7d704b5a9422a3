"""What a teacher chooses about any printed document."""

from dataclasses import dataclass

MM = 72 / 25.4
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0), "a3": (297 * MM, 420 * MM)}


@dataclass(frozen=True)
class Options:
    paper: str = "a4"
    mono: bool = False  # Tell colours by symbol and pattern, for a black-and-white printer.
    details: bool = False  # Print what a report's page keeps folded.
