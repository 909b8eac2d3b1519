class Memory(dict):
    """A `Storage` that can be made to refuse writes."""

    full = False

    def read(self, key):
        return self.get(key)

    def write(self, key, text):
        if self.full:
            raise OSError("full")
        self[key] = text

    def remove(self, key):
        self.pop(key, None)
