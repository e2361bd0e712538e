"""The verbs that cards are made of. Each class keeps its fields, its behaviour and its wording together.

Any `Effect` subclass in a module of this package is found by `rules.kinds`, and so by files, saves,
the checker, the JSON Schemas and the effect reference.
"""
