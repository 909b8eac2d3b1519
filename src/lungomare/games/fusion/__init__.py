"""Fusion Sandbox: a physics toy in which any two things fuse."""
