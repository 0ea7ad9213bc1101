; A subroutine is left by a jump and called again, as `continue` in `finally` does.
; jvm: returns
; verdict: proven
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
  iconst_1
  iadd
  idiv
  pop
  return
.end method
