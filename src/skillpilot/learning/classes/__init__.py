"""Classes: joining one, and what its teacher may know of the pupils."""
