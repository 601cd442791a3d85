"""Recall: its answer, its variations, and the options that ask for them."""
