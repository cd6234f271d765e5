"""The front ends that read and write whole lines: `--plain` and `--json`."""
