"""Everything that can change in a session. `changes` is the one road that all of it takes."""
