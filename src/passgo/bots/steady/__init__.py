"""The sound, fast default: it buys, bids, builds, raises money and trades by rules of thumb."""
