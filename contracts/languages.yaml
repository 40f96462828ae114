# The languages that the server speaks. docs/architecture.md says how to add one.
languages: [de, en]
