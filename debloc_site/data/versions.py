from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _

from debloc_site.data.troubles import NewerData


def steps_to_take(executor: MigrationExecutor) -> list[tuple[Migration, bool]]:
    """The migrations that a database lacks. Data from a newer version is refused."""
    loader = executor.loader
    if loader.applied_migrations.keys() - loader.disk_migrations.keys():
        raise NewerData(
            _("This data comes from a newer version of Dé-bloc: upgrade Dé-bloc first.")
        )
    return executor.migration_plan(loader.graph.leaf_nodes())
