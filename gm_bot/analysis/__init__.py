"""Driving engines with no board."""
