"""The score keeper's sheets: who may see one, how it is changed, and what its page is told."""
