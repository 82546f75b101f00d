"""Training the weights that tell flavour from a limit or a rule."""
