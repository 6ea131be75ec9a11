"""Every test in this folder runs on both databases."""

import pytest


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, database_url):
    if request.param == "postgres":
        return request.getfixturevalue("cluster").new_database()
    return database_url
