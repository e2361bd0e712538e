"""What `doorwalker check` looks for: faults of form, errors of meaning, warnings, and the report of them all."""
