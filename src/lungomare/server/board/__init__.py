"""The leaderboard: it replays every run, and stores the score that it finds."""
