"""Finding the edges of lineage, for a few things or for all, by the same code."""
