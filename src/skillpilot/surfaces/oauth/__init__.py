"""The HTTP side of the authorization server: discovery, consent and tokens."""
