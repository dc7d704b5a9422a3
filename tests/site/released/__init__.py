"""What teachers stored with each release: a folder each, made by `scripts/keep-release`."""

import gzip
import json
import zipfile
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Release:
    folder: Path

    @property
    def backup(self):
        return self.folder / "backup.zip"

    @property
    def data_folder(self):
        """Zipped, as a laptop that lost its power left it: the last moves are in the WAL."""
        return self.folder / "data-folder.zip"

    @property
    def downloads(self):
        """What that release gave her, by address."""
        return json.loads(gzip.decompress((self.folder / "downloads.json.gz").read_bytes()))

    def keep_downloads(self, downloads):
        packed = gzip.compress(json.dumps(downloads).encode())
        (self.folder / "downloads.json.gz").write_bytes(packed)

    def unpack(self, data):
        with zipfile.ZipFile(self.data_folder) as archive:
            archive.extractall(data)
        return data


RELEASES = [Release(backup.parent) for backup in sorted(HERE.glob("*/backup.zip"))]
