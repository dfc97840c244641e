"""A kind opponent for a beginner: it plays sensibly, takes its time and drives no hard bargain."""
