"""A trained Kim CNN without TensorFlow: its file format, its word features and its forward pass."""
