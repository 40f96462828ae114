"""The authorization server. It authenticates a host's app, and never knows of a learner."""
