"""What one learner has done and planned. `state` loads it, and writes each event."""
