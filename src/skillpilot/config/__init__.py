"""What the operator sets, and the deployment that it comes to."""
