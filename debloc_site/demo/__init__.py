"""A whole lesson on a throw-away site, played from outside as browsers would play it."""
