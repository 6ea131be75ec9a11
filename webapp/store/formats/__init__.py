"""The JSON that is stored. Every later version must read it: see docs/storage.md."""
