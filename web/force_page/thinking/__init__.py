"""Asking the engine. The same jobs run in a Worker, or in slices where none can start."""
