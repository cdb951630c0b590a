"""Turn a run's failures into regression tests."""
