"""Valuing moves: the solver, the searches of `sampler` and `expert`, and the coach's hindsight."""
