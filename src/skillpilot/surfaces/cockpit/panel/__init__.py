"""The cockpit's use cases and views, as the in-chat panel gets them through its two tools."""
