"""Rebuilds the bundled models. `models/README.md` has the commands."""
