"""Making sheets without writing YAML: importing, reading back, trying out and saving."""
