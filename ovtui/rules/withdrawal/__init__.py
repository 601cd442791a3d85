"""What the server does when it is asked to delete something."""
