"""What a chat may do and see."""
