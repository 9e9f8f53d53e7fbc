"""The functions that answer requests, a module for each feature. `routes.FEATURES` lists them."""
