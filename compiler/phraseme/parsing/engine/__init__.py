"""The compiled core: types, feature structures and the chart as integers in flat arrays."""
