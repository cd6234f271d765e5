"""The front ends that need no screen: plain lines, and JSON."""
