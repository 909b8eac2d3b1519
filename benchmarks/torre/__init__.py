"""Torre di Gelato: its bots, and what they measure."""
