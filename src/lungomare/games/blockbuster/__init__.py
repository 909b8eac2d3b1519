"""BlockBuster Puzzle: fit pieces on a 10x10 board, and clear its rows and columns."""
