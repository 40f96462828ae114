"""The API that the teacher's page calls."""
