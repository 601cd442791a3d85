"""Records to Arrow to DuckDB: loading, the cache, the `World` and SQL."""
