"""The course around the experiments: route, practice, saved work and marking."""
