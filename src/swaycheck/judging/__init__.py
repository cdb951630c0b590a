"""Have a judge read or score a stored run."""
