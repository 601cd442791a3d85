"""How the server finds records and assembles them into context, and why it leaves the others out."""
