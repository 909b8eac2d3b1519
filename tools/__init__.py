"""Scripts for people who work on Lungomare."""
