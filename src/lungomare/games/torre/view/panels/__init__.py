"""The objects laid over the canvas: price-board, ticket, receipt and album."""
