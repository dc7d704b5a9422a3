"""Reads a long list in a process of its own, so that no table waits for it."""

import json
import subprocess
import sys
from pathlib import Path

from .files import check_kind, is_workbook, read
from .listing import Listing
from .refusals import RosterError

SHORT_BYTES = 8_000
PATIENCE_SECONDS = 30


def read_aside(data: bytes) -> Listing:
    check_kind(data)
    if len(data) <= SHORT_BYTES and not is_workbook(data):
        return read(data)
    try:
        reader = subprocess.run(
            [sys.executable, "-m", __name__],
            cwd=Path(__file__).parents[2],
            input=data,
            capture_output=True,
            timeout=PATIENCE_SECONDS,
            check=True,
        )
    except subprocess.SubprocessError:
        raise RosterError("unreadable") from None
    answer = json.loads(reader.stdout)
    if "refused" in answer:
        raise RosterError(answer["refused"])
    return Listing.from_json(answer)


if __name__ == "__main__":
    try:
        json.dump(read(sys.stdin.buffer.read()).as_json(), sys.stdout)
    except RosterError as error:
        json.dump({"refused": error.reason}, sys.stdout)
