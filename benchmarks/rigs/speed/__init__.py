"""Real servers on loopback, under the load of real games. docs/performance.md has the method."""
