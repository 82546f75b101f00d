"""What lets players check the bot: commitments, seeded dice and the audit line."""
