"""What views share: guards, turn tokens, error pages, and finished values for templates."""
