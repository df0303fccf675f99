"""The topics that /rule answers from, and the search over them."""
