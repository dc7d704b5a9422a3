"""The printed game. The web process imports only `orders` and `forms`: the rest draws."""
