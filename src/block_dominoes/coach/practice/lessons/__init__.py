"""The course: short lessons whose positions are found in made-up rounds.

Read in this order: `tasks`, `course`, `finding`, and then the tasks themselves, in `placing`, `adding_up` and
`deducing`, which go by the rules, and in `ideas` and `weighing`, which go by the engine.
"""
