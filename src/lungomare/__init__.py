"""Lungomare: a seaside arcade of three browser games."""
