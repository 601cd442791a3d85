"""The command line. Only `explore` and `demo` import the explorer."""
