from typing import Any

from django.conf import settings
from django.core.management.commands import migrate

from debloc_site.data.folder import make_private_folder


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        make_private_folder(settings.DATA_DIR)
        super().handle(*args, **options)
