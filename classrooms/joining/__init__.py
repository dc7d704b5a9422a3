"""How a tablet finds its seats: the site's address, the codes, and claiming a place."""
