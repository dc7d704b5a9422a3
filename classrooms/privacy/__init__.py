"""Children's data: handing it over, erasing it, and not keeping it for ever."""
