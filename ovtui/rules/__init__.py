"""What the server would do, and what we infer. No I/O: rules read through small protocols of their own."""
