"""Files as people save them: the one place that finds, decodes and parses what passgo is given."""
