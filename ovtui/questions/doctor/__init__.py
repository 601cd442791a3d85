"""What is wrong with this workspace? Checks, running them, and their findings."""
