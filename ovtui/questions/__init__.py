"""What a user can ask. Each function takes a `World` and returns a frozen answer."""
