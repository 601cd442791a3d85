"""Gathering what remains of the memories' past, from every table and store that holds some."""
