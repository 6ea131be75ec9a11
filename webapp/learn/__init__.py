"""The course in basic strategy: lessons, practice and the exam."""
