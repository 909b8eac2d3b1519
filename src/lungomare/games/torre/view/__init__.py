"""Torre di Gelato on a canvas, with its price-board, ticket and receipt in the DOM."""
