"""Benchmarks, and the scripts that generate data. Not part of the installed package."""
