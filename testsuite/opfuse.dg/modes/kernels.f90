! Fortran's versions of the bodies in kernels.h.

subroutine extensions (r, a, index) bind (c)
  integer (8) :: r (7)
  integer (2) :: a
  integer (4), value :: index
  integer (4) :: i
  i = a * iand (index, 255)
  r (1) = i * 4
  r (3) = i * 4 + 4
  r (5) = (i + 3) * 4
  r (7) = (i - 7) * 4
end subroutine

subroutine neighbours (r, a, index) bind (c)
  integer (4) :: r, a (4, 0:15)
  integer (4), value :: index
  r = ieor (ieor (a (1, index + 1), a (3, index + 5)), a (2, index + 7))
end subroutine

subroutine limbs (r, a, index) bind (c)
  integer (16) :: r, a (16)
  integer (4), value :: index
  r = a (index + 1) / 1000000007_16 + a (index + 1) / 2_16**70
end subroutine

subroutine wide_sums (r, a, index) bind (c)
  integer (16) :: r
  integer (8) :: a (32)
  integer (4), value :: index
  r = int (a (index + 1), 16) * a (index + 2) + a (index + 3)
end subroutine

subroutine averages (r, a, index) bind (c)
  integer (2) :: r (8), a (8, 16)
  integer (4), value :: index
  r = iand (a (:, 1), a (:, 2)) + shifta (ieor (a (:, 1), a (:, 2)), 1)
end subroutine

subroutine negations (r, p, index) bind (c)
  real (8) :: r (3), c, quotient
  integer (1) :: p (0:255)
  integer (4), value :: index
  c = ior (p (index + 16), 1_1)
  quotient = (-real (p (index), 8)) / c
  r (1) = p (index + 24) + quotient
  r (3) = quotient * quotient
end subroutine
