; Half of a long local is overwritten.
; jvm: java.lang.VerifyError
; verdict: invalid
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  lconst_0
  lstore_1
  iconst_0
  istore_2
  lload_1
  pop2
  return
.end method
