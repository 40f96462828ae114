"""What the surfaces share: reading and checking requests, routing, errors and pages."""
