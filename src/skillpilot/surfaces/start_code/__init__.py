"""The Custom GPT that begins by redeeming a start code."""
