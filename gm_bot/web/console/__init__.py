"""The GM's console in a browser."""
