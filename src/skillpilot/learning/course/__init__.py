"""Which goals a learner sees, which are in scope, and what each waits for."""
