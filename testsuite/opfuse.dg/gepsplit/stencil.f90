! Fortran's arrays start at 1, and their subscripts are extended too.
! { dg-do run { target fortran } }

module stencils
contains
  integer function around (a, i, j)
    integer, intent (in) :: a (20, -3:16)
    integer, value :: i, j
    around = a (i - 1, j) + 3 * a (i + 1, j) + 5 * a (i, j - 1) + 7 * a (i, j + 1)
  end function
end module

program main
  use stencils
  integer :: a (20, -3:16), i
  integer, volatile :: k
  a = reshape ([(mod (i * i, 101), i = 1, 400)], [20, 20])
  do i = 2, 9
    k = i
    print *, around (a, k, k - 4)
  end do
end program

! { dg-final { same-output-as-stock } }
