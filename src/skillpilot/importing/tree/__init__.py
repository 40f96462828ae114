"""Joins the drafts of all files into one tree of topics, and finds its faults."""
