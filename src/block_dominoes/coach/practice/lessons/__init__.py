"""The course: short lessons whose positions are found in made-up rounds.

Read in this order: `tasks`, `finding`, `course`, `partners_play`, and then the tasks, in `placing`,
`adding_up` and `deducing`, which go by the rules, and in `weighing`, which goes by the coach.
"""
