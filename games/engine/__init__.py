"""The rules of Dé-bloc in plain Python: no Django, no clock, and no chance of its own."""
