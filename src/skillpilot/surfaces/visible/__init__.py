"""The Custom GPT whose session travels in the visible dialogue."""
