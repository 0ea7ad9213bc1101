; The result of a comparison with NaN is kept in a local.
; jvm: returns
; verdict: proven
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  fconst_0
  fconst_0
  fdiv
  fconst_1
  fcmpg
  istore_1
  iconst_1
  iload_1
  iconst_1
  iadd
  idiv
  pop
  return
.end method
