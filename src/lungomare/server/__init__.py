"""Serves the built site."""
