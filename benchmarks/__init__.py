"""Speed and memory, each beside a baseline from the same run. docs/figures.md has the method."""
