"""What learners do for themselves."""
