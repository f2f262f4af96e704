"""Large functions for fnegfold."""

from . import each, shape


@shape(30_000)
def long_chain(size: int) -> str:
    """One block, and one group of signs."""
    body = each(size // 2, "x = -__builtin_fmax(x * y, z);")
    return f"double f(double x, double y, double z) {{ {body} return x; }}"
