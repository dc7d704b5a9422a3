"""Whole lessons against a real server that is killed at random, over a network that fails."""
