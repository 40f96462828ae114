"""The eleven tools, over HTTP for a host app and over stdio for a local one."""
