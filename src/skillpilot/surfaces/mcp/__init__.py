"""The MCP server of one host app."""
