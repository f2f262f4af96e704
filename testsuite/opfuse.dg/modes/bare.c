/* What driver.c needs where there is no C library.  The stack is in the first
   4 GiB, so that ILP32 code can run in a 64-bit process.  */
__attribute__ ((aligned (16))) char stack[1 << 16];

#ifdef __aarch64__
__asm__ (".text\n"
         ".globl _start, write\n"
         "_start: adrp x0, stack + 65536; add sp, x0, :lo12:stack + 65536\n"
         "        bl main; mov x8, 93; svc 0\n"
         "write:  mov w1, w1; mov w2, w2; mov x8, 64; svc 0; ret\n");
#else
__asm__ (".text\n"
         ".globl _start, write\n"
         "_start: mov $stack + 65536, %esp\n"
         "        call main; mov %eax, %ebx; mov $1, %eax; int $0x80\n"
         "write:  push %ebx; mov 8(%esp), %ebx; mov 12(%esp), %ecx; mov 16(%esp), %edx\n"
         "        mov $4, %eax; int $0x80; pop %ebx; ret\n");
#endif
