from typing import Any

from axes.utils import reset
from django.contrib.auth.management.commands import changepassword

from debloc_site.accounts.models import Teacher


class Command(changepassword.Command):
    help = "Replaces a forgotten password: by default, that of the site's owner."

    def handle(self, *args: Any, **options: Any) -> str:
        if not options["username"] and (owner := Teacher.owner()):
            options["username"] = owner.username
        outcome = super().handle(*args, **options)
        # Whoever forgot her password has probably locked herself out trying.
        reset(username=options["username"])
        return str(outcome)
