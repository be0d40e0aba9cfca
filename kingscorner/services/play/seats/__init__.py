"""Who sits where: choosing company, seats on other devices, and what each device may see."""
