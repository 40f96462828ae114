"""Launches `skillpilot serve` so that it converts uploads without starting a process for each."""

import sys

from skillpilot.cli import main
from skillpilot.coach.material import conversion, converter

if __name__ == "__main__":
    converter.convert = lambda order, seconds: conversion.convert(order)
    del sys.argv[1 : sys.argv.index("serve")]
    main()
