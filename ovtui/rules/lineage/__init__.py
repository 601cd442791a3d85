"""What came from what: the kinds of edge, and how far to follow them."""
