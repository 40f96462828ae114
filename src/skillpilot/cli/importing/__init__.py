"""What `skillpilot curriculum import` and `template` do and say."""
