"""Probes, suites, coverage, profiles and their comparison."""
