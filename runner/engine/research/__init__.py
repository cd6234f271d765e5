"""The days and nights of research: jobs, the planner, and doing the work."""
