"""From a line of a memory to the revision that introduced it and the message that said it."""
