; The faulty twin of StackShuffles.
; jvm: java.lang.ArithmeticException
; verdict: unproven
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 5
  .limit locals 4
  iconst_0
  lconst_1
  dup2_x1
  pop2
  dup_x2
  pop
  l2i
  swap
  idiv
  pop
  return
.end method
