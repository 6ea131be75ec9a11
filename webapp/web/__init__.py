"""What every request goes through: guards, turn tokens, notices, error pages and settings."""
