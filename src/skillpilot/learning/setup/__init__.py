"""A curriculum's questions, and the three ways to answer them: by option, draft or batch."""
