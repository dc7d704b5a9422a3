"""The term: its lessons' plans, where a class stands in them, and the village that it builds."""
