"""Everything that Torre draws, as procedural sprites. Runs in the browser and in the build."""
