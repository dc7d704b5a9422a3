"""The packages for Windows and macOS, each with its own Python. See docs/packages.md."""
