! The same library serves Fortran.
! { dg-do run { target fortran } }
! { dg-additional-options "-fplugin-arg-opfuse-dump=widemul" }
program divide
  integer(16), volatile :: n
  integer :: i
  n = huge(n)
  do i = 1, 3
    n = -n / 1000000007_16
    print *, n
  end do
end program
! { dg-final { same-output-as-stock } }
! { dg-final { scan-dump widemul {optimized: widemul: 128-bit division} } }
