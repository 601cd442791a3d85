"""How the server turns a stored session into what a model sees."""
