"""The files of an imported curriculum: writing them, reading them back and comparing them."""
