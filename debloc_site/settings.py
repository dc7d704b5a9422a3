"""Every setting. What may differ between sites is read from DEBLOC_* variables (docs/hosting.md).

Importing this file writes nothing, so commands such as `replay` need no data folder.
"""

import os
from datetime import timedelta
from pathlib import Path
from typing import Any

import django_stubs_ext
from django.utils.functional import SimpleLazyObject

from debloc_site import environment
from debloc_site.data.folder import DATABASE, data_folder
from debloc_site.data.key import secret_key

# Lets annotations such as ModelForm[Teacher] be evaluated.
django_stubs_ext.monkeypatch()

BASE_DIR = Path(__file__).resolve().parent.parent
# A wheel holds the manual inside debloc_site.
DOCS_DIR = next(BASE_DIR.glob("debloc_site/docs"), BASE_DIR / "docs")
# Internal: the worker that writes reports is told the site's, whatever has changed on disk since.
BUILD = os.environ.get("DEBLOC_BUILD") or environment.fingerprint(BASE_DIR)

DEBUG = os.environ.get("DEBLOC_DEBUG") == "1"
DATA_DIR = data_folder()
SECRET_KEY = os.environ.get("DEBLOC_SECRET_KEY") or SimpleLazyObject(lambda: secret_key(DATA_DIR))
# Internal: the demo's repeatable dice.
GAME_SEED = os.environ.get("DEBLOC_GAME_SEED", "")
# Internal: how `serve` tells its workers its --host.
LISTEN_HOST = os.environ.get("DEBLOC_LISTEN_HOST", "0.0.0.0")

_site = environment.address("DEBLOC_URL", "https", "http")
_postgresql = environment.address("DEBLOC_DATABASE_URL", "postgresql", "postgres")
_redis = environment.address("DEBLOC_REDIS_URL", "redis", "rediss", "unix")
SITE_URL = environment.origin(_site) if _site else ""
REDIS_URL = os.environ["DEBLOC_REDIS_URL"] if _redis else ""
TRUSTED_PROXIES = os.environ.get("DEBLOC_PROXIES", "127.0.0.1,::1")

INSTALLED_APPS = [
    "debloc_site",
    "debloc_site.accounts",
    "games",
    "classrooms",
    "reports",
    "axes",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]
WORKER_WARM_UP = "reports.jobs.warm_up"
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "debloc_site.middleware.CompressText",
    "debloc_site.middleware.content_policy",
    "debloc_site.bundles.serve_bundles",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "debloc_site.accounts.middleware.teacher_preferences",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "debloc_site.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # In a wheel the same templates lie inside debloc_site, where APP_DIRS finds them.
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "debloc_site.context_processors.build",
                "debloc_site.context_processors.class_labels",
            ]
        },
    }
]

# Storage

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / DATABASE,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Racing writers queue instead of failing with "database is locked".
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # Readers hold up no move; a commit survives a power cut; an erased name is overwritten.
            "init_command": (
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
                "PRAGMA secure_delete=ON"
            ),
        },
    }
}
if _postgresql:
    DATABASES["default"] = environment.postgresql(
        _postgresql,
        connect_timeout=3,
        # Left alone, the pool retries ever more slowly, and notices late that the server is back.
        pool={"min_size": 2, "max_size": 10, "timeout": 5, "reconnect_timeout": 2},
    )

CACHES: dict[str, dict[str, Any]] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
}
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "classrooms.live.news.layer.OneProcessLayer"}
}
if REDIS_URL:
    CACHES["default"] = {
        "BACKEND": "debloc_site.cache.PooledRedisCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": "debloc",
        "OPTIONS": {"socket_connect_timeout": 1, "socket_timeout": 1},
    }
    # Unlike the list-based layer, this one subscribes again by itself when Redis returns.
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL], "prefix": "debloc"},
    }

# Accounts

AUTH_USER_MODEL = "accounts.Teacher"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{rule}Validator"}
    for rule in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "accounts:login"
LOGIN_REDIRECT_URL = "/"
PASSWORD_RESET_TIMEOUT = 7 * 24 * 3600
# A school is one address, so a lock is on a name at an address, and it ends by itself.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 6
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "registration/locked_out.html"

# Security

# A class list of 5 MB may be pasted, and comes back from its preview in base 64.
DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 1024 * 1024
# A laptop's address changes with the network. CSRF and sockets compare Origin with Host.
ALLOWED_HOSTS = ["*"]
# Browsers complain of this header on plain HTTP, where they ignore it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = None
if _site and _site.scheme == "https":
    ALLOWED_HOSTS = [_site.hostname or "", "localhost", "127.0.0.1", "[::1]"]
    SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin"
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = _site.netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# Languages

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("fr", "Français")]
LOCALE_PATHS = [BASE_DIR / "debloc_site" / "locale"]
TIME_ZONE = "UTC"

# Static files: every upgrade changes their address, so browsers may keep them for good.

STATIC_URL = f"/static/{BUILD}/"
STATICFILES_DIRS = [
    ("guide", files) for name in ("images", "kits") for files in DOCS_DIR.glob(name)
]
WHITENOISE_USE_FINDERS = True
WHITENOISE_IMMUTABLE_FILE_TEST = "^$" if DEBUG else "^/static/"
WHITENOISE_ALLOW_ALL_ORIGINS = False

# Logs

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "debloc_site.logs.DiscreetFormatter", "tell_all": DEBUG}},
    "filters": {"no-repeats": {"()": "debloc_site.logs.NoRepeats"}},
    "handlers": {
        "console": {
            "()": "debloc_site.logs.BackgroundHandler",
            "formatter": "discreet",
            "filters": ["no-repeats"],
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # Its warnings quote whatever was typed as a user name.
        "axes": {"level": "ERROR"},
    },
}
