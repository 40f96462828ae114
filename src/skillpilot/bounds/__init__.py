"""The stated limits on input, and validation that stays within them."""
