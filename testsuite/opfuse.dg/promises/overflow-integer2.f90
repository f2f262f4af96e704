! A vectorized INTEGER*2 counter runs from -30000 to nearly 30000.  The sum of its steps, which GCC folds,
! does not fit the type.  The source never overflows, so the widened values must be exact.
! { dg-do run { target fortran } }
! { dg-additional-options "-O3" }

subroutine fill (ramp, origin, start)
  integer(8) :: ramp(103), origin
  integer(2) :: start, level
  origin = start
  level = start
  do i = 1, 103
    ramp(i) = level
    level = level + 500_2
  end do
end subroutine

program main
  integer(8) :: ramp(103), origin
  integer(2), volatile :: start
  start = -30000_2
  call fill (ramp, origin, start)
  print *, origin, ramp(97), ramp(103)
end program

! { dg-final { same-output-as-stock } }
