"""Reads a class list as a school's software wrote it.

`files` turns bytes into rows, `layout` finds the pupils among the rows, and the `Listing` that
comes out holds our guess at the columns, which the teacher may correct.
"""
