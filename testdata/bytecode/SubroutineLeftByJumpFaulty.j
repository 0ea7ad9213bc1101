; The faulty twin of SubroutineLeftByJump.
; jvm: java.lang.ArithmeticException
; verdict: unproven
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  iconst_3
  istore_1
Loop:
  iload_1
  ifle Done
  jsr Step
  return
Step:
  astore_2
  iinc 1 -1
  goto Loop
Done:
  iconst_1
  iload_1
  iconst_0
  iadd
  idiv
  pop
  return
.end method
