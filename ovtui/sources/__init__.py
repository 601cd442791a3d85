"""Reading a workspace, wherever it is kept. Nothing here writes to one or locks it."""
