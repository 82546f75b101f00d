"""What gm-bot serves to a browser."""
