"""The arcade around the games: the lobby, and mounting the screen that the address names."""
