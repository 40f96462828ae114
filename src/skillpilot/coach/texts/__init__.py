"""All that the server says, and how it names and shortens what authors wrote."""
