"""Is memory working at all? The counts need Arrow only, so that they are on screen before DuckDB has started."""
