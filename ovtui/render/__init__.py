"""Answers to lines of styled text, once for the explorer and the command line."""
