"""Generated field routines, and what a compiler makes of them."""
