"""The `force` command. docs/command-line.md describes it."""
