; The faulty twin of OverlappingHandlers.
; jvm: java.lang.ArithmeticException
; verdict: unproven
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  .catch java/lang/RuntimeException from A to C using Loud
  .catch java/lang/RuntimeException from B to D using Quiet
A:
  nop
B:
  aconst_null
  arraylength
  pop
C:
  nop
D:
  return
Quiet:
  pop
  return
Loud:
  pop
  iconst_1
  iconst_0
  idiv
  pop
  return
.end method
