; The stack outgrows its limit.
; jvm: java.lang.VerifyError
; verdict: invalid
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  lconst_0
  lconst_0
  iconst_0
  return
.end method
