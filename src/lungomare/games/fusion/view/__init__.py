"""Fusion Sandbox on the screen: pixels and sound from the rules, inputs from the player."""
