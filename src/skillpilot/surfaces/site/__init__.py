"""What anyone may fetch: pages, static files, pictures, contracts and health."""
