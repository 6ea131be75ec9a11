"""What the features draw, say and read alike. It knows nothing of Flask or the session."""
