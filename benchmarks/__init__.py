"""Timings, as users meet them. `python -m benchmarks` runs them all."""
