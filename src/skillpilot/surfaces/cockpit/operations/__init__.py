"""The handlers by subject. Each calls a use case, and answers with a view."""
