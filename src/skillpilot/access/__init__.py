"""Who may come in: permanent IDs, learning sessions, start codes and OAuth."""
