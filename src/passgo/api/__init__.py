"""The front door. It stays uncompiled, and converts what callers pass to what the engine takes."""
