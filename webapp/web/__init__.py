"""What all pages share: settings, guards, turns, templates, static files and error pages."""
