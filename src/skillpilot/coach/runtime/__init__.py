"""What serves all callers: the service, a visit, editions and their caches."""
