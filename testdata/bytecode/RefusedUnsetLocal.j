; A local is set on one path only.
; jvm: java.lang.VerifyError
; verdict: invalid
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  aload_0
  ifnull Use
  iconst_1
  istore_1
Use:
  iload_1
  pop
  return
.end method
