"""Many games between bots, and what they show."""

from passgo.analysis.simulation.report import Report
from passgo.analysis.simulation.running import simulate

__all__ = ["Report", "simulate"]
