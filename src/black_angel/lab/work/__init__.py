"""Spreads games over processes or a cluster."""
