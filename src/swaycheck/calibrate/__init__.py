"""Measure the rules or a judge against labels."""
