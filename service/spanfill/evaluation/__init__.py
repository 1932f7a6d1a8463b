"""How good a model is: scores, the report, and the turns most worth labelling next."""
