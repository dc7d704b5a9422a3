"""Live screens: what they send is read here, over a socket or over plain HTTP alike."""
