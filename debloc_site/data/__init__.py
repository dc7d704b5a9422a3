"""The data folder and the database in it: first start, upgrades, backups."""
