"""The chart, and the odds of any hand."""
