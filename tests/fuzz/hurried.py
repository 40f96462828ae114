"""Prepares the server that is fuzzed, in its own process."""

from skillpilot.coach.material import conversion, converter
from skillpilot.store.backends import sqlite


def hurry():
    """It starts no process for an upload, and does not wait for the disk."""
    converter.convert = lambda order, seconds: conversion.convert(order)
    sqlite._PRAGMAS = (*sqlite._PRAGMAS, "synchronous=OFF")
