"""A memory's past, put together from the traces that remain of it."""
