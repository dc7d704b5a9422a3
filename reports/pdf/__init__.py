"""The toolkit that every PDF is drawn with.

The web process imports only `options` and `coverage`. The other modules load reportlab, and
belong to the worker.
"""
