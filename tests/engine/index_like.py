"""What NumPy's integers and arrays are to Python, without NumPy."""


class Int64:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


class Array:
    def __init__(self, *values):
        self.values = values

    def tolist(self):
        return list(self.values)
