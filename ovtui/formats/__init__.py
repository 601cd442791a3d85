"""Bytes to records, one module per format. Pure: nothing here touches a file."""
