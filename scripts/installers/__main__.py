import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from . import macos, windows
from .contents import ROOT, BuildFailed, build_wheel

SYSTEMS = ["windows", *macos.PROCESSORS]


def main() -> None:
    parser = argparse.ArgumentParser("scripts/package", description="Builds what teachers install.")
    parser.add_argument("--only", choices=SYSTEMS, action="append", help="default: all")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="default: dist")
    parser.add_argument("--quick", action="store_true", help="compress less, for a trial")
    options = parser.parse_args()
    systems, out = options.only or SYSTEMS, options.out.absolute()
    if "windows" in systems and not shutil.which("makensis"):
        raise BuildFailed("The Windows package needs NSIS: on Debian, apt install nsis.")
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        wheel = build_wheel(Path(scratch))
        for system in systems:
            work = Path(scratch, system)
            if system == "windows":
                made = windows.build(wheel, work, out, options.quick)
            else:
                made = [macos.build(system, wheel, work, out)]
            for file in made:
                print(f"{file.stat().st_size / 1e6:5.1f} MB  {file}", flush=True)


if __name__ == "__main__":
    try:
        main()
    except (BuildFailed, OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
