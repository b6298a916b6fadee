"""What a skill is written with: values, problems, wording and the seeded draw."""
