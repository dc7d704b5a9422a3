"""The real settings, on a throw-away data folder.

With DEBLOC_TEST_DATABASE_URL and DEBLOC_TEST_REDIS_URL the tests run on PostgreSQL and Redis.
"""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="debloc-test-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

# The PDF worker loads these settings too, and must keep the build that it was handed.
for _name in list(os.environ):
    if _name.startswith("DEBLOC_") and not _name.startswith(("DEBLOC_TEST_", "DEBLOC_BUILD")):
        del os.environ[_name]
os.environ["DEBLOC_DATA"] = _folder
for _name in ("DATABASE_URL", "REDIS_URL"):
    os.environ[f"DEBLOC_{_name}"] = os.environ.get(f"DEBLOC_TEST_{_name}", "")

from debloc_site.settings import *  # noqa: E402, F403
from debloc_site.settings import DATA_DIR, DATABASES  # noqa: E402

# A server that a test starts chooses its own storage.
del os.environ["DEBLOC_REDIS_URL"]
if not os.environ.pop("DEBLOC_DATABASE_URL"):
    # In memory, racing threads would get "table is locked".
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
