"""What every game is built on. Pure: no browser, wall clock or global randomness."""
