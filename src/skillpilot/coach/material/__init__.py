"""Material, whoever owns it: converting, publishing, replacing and editing it."""
