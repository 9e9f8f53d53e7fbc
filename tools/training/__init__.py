"""Makes the expert's weights. Needs the `training` extra and a C compiler; never shipped."""
