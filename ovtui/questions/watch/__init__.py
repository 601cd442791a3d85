"""What is happening now? `following` keeps a world in step with its workspace, and tells each change as an `Event`."""
