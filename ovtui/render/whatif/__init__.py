"""What-if answers as a report, as Markdown and as a script."""
