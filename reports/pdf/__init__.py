"""The toolkit that every PDF is drawn with.

The web process imports only `options`, `coverage` and `download`. The other modules load
reportlab, and belong to the process that draws.
"""
