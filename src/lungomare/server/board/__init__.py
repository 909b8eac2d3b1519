"""The leaderboard: it replays every run, and stores the score that it finds."""

MAX_ID = (1 << 63) - 1
