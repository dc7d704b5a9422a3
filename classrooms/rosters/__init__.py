"""Reads a class list as a school's software wrote it.

`files` turns bytes into grids, and `columns` guesses where the names are in each. A `Listing` is
a grid with that guess, which the teacher may correct. It gives a line for every row: a pupil, or
the reason why not.
"""
