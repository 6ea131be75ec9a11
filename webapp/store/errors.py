"""What can go wrong with stored data."""


class StoreError(Exception):
    """Its message is one line, fit to show to whoever runs the server."""


class Unavailable(StoreError):
    """The database is stopped, locked or full. Nothing was written."""


class Unconfirmed(Unavailable):
    """The connection broke during a commit, which may or may not have gone through."""


class Conflict(StoreError):
    """Another request saved the same part of the session first."""


class Damaged(StoreError):
    def __init__(self, part: str) -> None:
        super().__init__(f"the stored {part} cannot be read")
        self.part = part


class TooNew(StoreError):
    def __init__(self) -> None:
        super().__init__("it was written by a newer version of blackjack; upgrade to open it")
