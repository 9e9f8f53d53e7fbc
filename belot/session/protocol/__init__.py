"""The shape of every request, reply and frame, a module for each feature.

Requests are checked against these shapes, and the page's types are generated from them.
"""
