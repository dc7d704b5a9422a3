from typing import Any

from django.core.management.commands import migrate

from debloc_site.data.upgrades import safeguard


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        with safeguard():
            super().handle(*args, **options)
