"""An oTree project of one live page. It runs in an environment of its own."""

SESSION_CONFIGS = [{"name": "live_page", "app_sequence": ["live_page"], "num_demo_participants": 4}]
SESSION_CONFIG_DEFAULTS = {"real_world_currency_per_point": 1, "participation_fee": 0}
LANGUAGE_CODE = "en"
SECRET_KEY = "for a throw-away site on loopback"
