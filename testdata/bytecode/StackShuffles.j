; Values of both sizes pass each other on the stack.
; jvm: returns
; verdict: proven
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 5
  .limit locals 4
  iconst_1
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
