"""Teams as their players build them."""
