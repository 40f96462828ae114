"""A scripted host and learner, who reach a server over HTTP like real ones."""
