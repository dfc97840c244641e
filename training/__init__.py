"""Fitting the expert's model by self-play: `python -m training`."""
