"""The printed game. The web process imports only `orders`, `sheets` and `forms`: the rest draws."""
