"""The site on a teacher's own computer: its window, and what differs between systems."""
