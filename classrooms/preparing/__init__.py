"""What a teacher does before the lesson: her class, its tables and their set-up."""
