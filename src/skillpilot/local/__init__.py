"""The coach on one's own computer: one learner, the tools over stdio, and their cockpit."""
