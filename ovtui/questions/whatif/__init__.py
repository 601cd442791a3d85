"""What remains if I delete this?"""
