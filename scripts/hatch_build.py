"""Compiles the translations while the wheel is built, so that nobody needs gettext."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for source in Path(self.root, "debloc_site", "locale").rglob("*.po"):
            # Replaced whole, since a site may be starting from this folder.
            with TemporaryDirectory(prefix=".drafts-", dir=self.root) as drafts:
                with source.open("rb") as po, (draft := Path(drafts, "mo")).open("wb") as mo:
                    write_mo(mo, read_po(po))
                draft.replace(source.with_suffix(".mo"))
