"""Fits the policy that the expert bot uses."""
