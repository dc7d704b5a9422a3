"""Simulated browsers and pupils, which use a running site from outside: for the demo and tests."""
