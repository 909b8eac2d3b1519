"""Music, sound effects and haptics."""
