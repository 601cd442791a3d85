"""The explorer: the app shell, one module per pane and a few shared widgets."""
