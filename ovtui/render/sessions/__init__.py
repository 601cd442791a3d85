"""Sessions, their messages and what a model gets of them."""
