"""Torre di Gelato: a one-button stacker of soft scoops."""
