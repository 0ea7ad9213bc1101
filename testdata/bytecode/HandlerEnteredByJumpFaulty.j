; The faulty twin of HandlerEnteredByJump.
; jvm: java.lang.ArithmeticException
; verdict: unproven
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  .catch all from A to B using Shared
  iconst_1
  istore_1
A:
  aload_0
  arraylength
  pop
B:
  iconst_0
  istore_1
  aconst_null
Shared:
  pop
  iconst_1
  iload_1
  idiv
  pop
  return
.end method
