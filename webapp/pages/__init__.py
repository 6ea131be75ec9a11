"""A blueprint for each page. A view parses, calls the game, and renders or redirects."""

from . import chart, counting, export, history, odds, practice, rules, service, table, your_data

PAGES = (table, rules, chart, odds, practice, counting, history, export, your_data, service)
