"""A goal is a figure to aim for, and one that is not met is only reported.

A check is something that must be true of the product, and one that fails makes its script exit with 1.
"""


def verdict(goal: object, is_met: bool) -> str:
    return f"goal {goal}: {'met' if is_met else 'NOT MET'}"
