"""What would be recalled, and why not this one?"""
