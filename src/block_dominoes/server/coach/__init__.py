"""The coach: the count and hints in play, and the review of a finished round of a table or a sheet."""

from .views import GradedChoice, choice, view_of_choice

__all__ = ["GradedChoice", "choice", "view_of_choice"]
