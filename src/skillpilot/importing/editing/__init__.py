"""Changes an imported curriculum without its source files, by importing it again."""
